export { layOff } from './lay-off';
export { findMelds, type Meld } from './melds';
export { referee } from './referee';
