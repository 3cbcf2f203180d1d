import { atRow, type FileLocation, type RefusedFile, refuseFile } from './remarks';

export const MAX_BYTES = 100_000_000;
export const MAX_MATCHES = 100_000;
export const MAX_PLAYERS = 100;
export const MAX_COLUMNS = 1000;
/** Rows times columns, up to the last cell that holds anything. */
export const MAX_SHEET_CELLS = 20_000_000;

export function tooLarge(): RefusedFile {
  return refuseFile('too-large', { megabytes: MAX_BYTES / 1e6 });
}

export function tooManyMatches(): RefusedFile {
  return refuseFile('too-many-matches', { matches: MAX_MATCHES });
}

export function tooManyPlayers(where: FileLocation): RefusedFile {
  return refuseFile('too-many-players', { where, players: MAX_PLAYERS });
}

export function tooManyColumns(row: number): RefusedFile {
  return refuseFile('too-many-columns', { where: atRow(row), columns: MAX_COLUMNS, players: MAX_PLAYERS });
}
