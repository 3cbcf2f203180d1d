import { expect } from 'vitest';
import { readPlays } from '../../src/interchange';

export { sample } from './samples';

export const bytes = (file) => (typeof file === 'string' ? new TextEncoder().encode(file) : file);

export function read(file, options) {
  const result = readPlays(bytes(file), options);
  expect(result.ok, result.message).toBe(true);
  return result.value;
}

export function refusal(file, options) {
  const result = readPlays(bytes(file), options);
  expect(result.ok).toBe(false);
  return `${result.reason}: ${result.message}`;
}

/** Only the fields of the stable entry point. */
export const plain = (plays) =>
  plays.map(({ game, date, players }) => ({
    game,
    date,
    players: players.map(({ name, score, winner }) => ({ name, score, winner })),
  }));

/** A line a match, with a star on each winner. */
export const told = (file, options) =>
  read(file, options).plays.map(({ players }) =>
    players.map(({ name, score, winner }) => `${name} ${score}${winner ? '*' : ''}`).join(', '),
  );
