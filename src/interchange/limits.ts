import { type Problem, problem, type Refused } from '../engine/result';

export const MAX_BYTES = 100_000_000;
export const MAX_MATCHES = 100_000;
export const MAX_PLAYERS = 100;
export const MAX_COLUMNS = 1000;

const number = new Intl.NumberFormat('en-GB');

export function tooLarge(): Refused<Problem> {
  return problem('too-large', `The file is larger than ${MAX_BYTES / 1e6} MB, the most that Tableside reads.`);
}

export function tooManyMatches(): Refused<Problem> {
  return problem(
    'too-many-matches',
    `The file has more than ${number.format(MAX_MATCHES)} matches, the most that Tableside reads from one file.`,
  );
}

export function tooManyPlayers(where: string): Refused<Problem> {
  return problem('too-many-players', `${where}: a match can have at most ${MAX_PLAYERS} players.`);
}

export function tooManyColumns(row: number): Refused<Problem> {
  const message = `Row ${row}: a table can have at most ${number.format(MAX_COLUMNS)} columns, and a match ${MAX_PLAYERS} players.`;
  return problem('too-many-columns', message);
}
