export { DILEMMAS } from './deck';
export { readPack } from './pack';
