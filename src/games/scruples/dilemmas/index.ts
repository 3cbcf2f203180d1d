export { DILEMMAS } from './deck';
export { readPack } from './pack';
export type { Dilemma } from './topic';
