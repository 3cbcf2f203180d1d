import Papa from 'papaparse';
import type { Play, PlayPlayer } from '../play';
import { DETAILS } from '../table/details';
import { guardFormula } from './formulas';

type Cell = string | number | boolean | null | undefined;
type CellOf = (play: Play, player: Partial<PlayPlayer>, seat: number) => Cell;

const ALWAYS: Record<string, CellOf> = {
  date: ({ date }) => date,
  game: ({ game }) => game,
  player: (_, { name }) => name,
  score: (_, { score }) => score,
  match: ({ id }) => id,
  place: (_, { place }) => place,
  winner: (_, { winner }) => winner,
};

const WHERE_NEEDED: Record<string, CellOf> = {
  team: (_, { team }) => (team === undefined ? undefined : team + 1),
  minutes: ({ minutes }) => minutes,
  location: ({ location }) => location || undefined,
  note: ({ note }, _, seat) => (seat === 0 && note) || undefined,
  ...DETAILS,
};

function written(cell: Cell): Exclude<Cell, boolean> {
  if (typeof cell === 'boolean') return cell ? 'yes' : 'no';
  return typeof cell === 'string' ? guardFormula(cell) : cell;
}

/** A row for each player, or one for a match that has none. The byte-order mark makes Excel read it as UTF-8. */
export function writeCsv(plays: readonly Play[]): string {
  const seats = plays.flatMap((given, index) => {
    const play = given.id ? given : { ...given, id: String(index + 1) };
    const players: readonly Partial<PlayPlayer>[] = play.players.length > 0 ? play.players : [{}];
    return players.map((player, seat) => ({ play, player, seat }));
  });
  const isNeeded = (cellOf: CellOf): boolean =>
    seats.some(({ play, player, seat }) => (cellOf(play, player, seat) ?? false) !== false);
  const columns = [...Object.entries(ALWAYS), ...Object.entries(WHERE_NEEDED).filter(([, cellOf]) => isNeeded(cellOf))];
  const fields = columns.map(([title]) => title);
  const data = seats.map(({ play, player, seat }) => columns.map(([, cellOf]) => written(cellOf(play, player, seat))));
  const quotes = (value: unknown): boolean => typeof value === 'string' && /[;\t]/.test(value);
  return `\ufeff${Papa.unparse({ fields, data }, { quotes }).trimEnd()}\r\n`;
}
