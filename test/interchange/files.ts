import { expect } from 'vitest';
import { readPlays, readPlaysFile } from '../../src/interchange';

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

/** A line a match: `2026-11-06 Hill Farm: Ada=41 Ben=57*`, with a star on each winner. */
const lines = (plays) =>
  plays.map(({ date, game, players }) => {
    const seats = players.map(
      ({ name, score, winner }) => ` ${name}${score === null ? '' : `=${score}`}${winner ? '*' : ''}`,
    );
    return `${date} ${game}:${seats.join('')}`;
  });

/** So that no test hangs on today's date. */
const CONTEXT = { now: Date.UTC(2027, 0, 1) };

export const attempt = (file, answers, context) => readPlaysFile(bytes(file), answers, { ...CONTEXT, ...context });

/** What `readPlaysFile` reads, with its plays also as `lines`, their seats alone, and its warnings as sentences. */
export async function readAny(file, answers, context) {
  const result = await attempt(file, answers, context);
  expect(result.ok, result.message).toBe(true);
  const { plays, warnings } = result.value;
  const seats = lines(plays).map((line) => line.replace(/^.*?: ?/, ''));
  return { ...result.value, lines: lines(plays), seats, warnings: warnings.map(({ message }) => message) };
}
