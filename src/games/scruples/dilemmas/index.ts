export { DILEMMAS } from './english';
export { readPack } from './read-pack';
