export { layOff } from './lay-off';
export { findMelds } from './melds';
export { referee } from './referee';
