export { referee } from './referee';
export { settleChallenge } from './verdict';
