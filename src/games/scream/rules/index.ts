export { judgeExchange } from './exchange';
export { referee } from './referee';
export { finalPlaces, nextStarter, scoreRound } from './scoring';
