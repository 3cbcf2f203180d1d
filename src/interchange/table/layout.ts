import { pushToGroup } from '../../engine/lists';
import { nameKey } from '../../engine/text';
import { cleanName } from '../../records/names';
import type { PlainRole } from '../answers';
import type { Row } from './grid';
import type { Roles } from './guess';
import { columnKey } from './titles';

/** A column that holds the name of a player, or of several, with the columns that go with it. */
export interface NameColumn {
  readonly at: number;
  readonly title: string;
  readonly several: boolean;
  readonly scores: readonly number[];
  readonly places: readonly number[];
  readonly teams: readonly number[];
}

/** Where a table has what, by the positions of its columns. */
export interface Layout {
  readonly columns: ReadonlyMap<PlainRole, readonly number[]>;
  readonly nameColumns: readonly NameColumn[];
  /** Players who have columns of their own. */
  readonly named: readonly { readonly name: string; readonly scores: readonly number[] }[];
  /** By the key of their title. */
  readonly details: ReadonlyMap<string, number>;
  /** Every column that is not left out. */
  readonly used: readonly number[];
  /** A row is one player's, and not a whole match. */
  readonly rowPerPlayer: boolean;
}

export function layoutOf(titles: readonly string[], roles: Roles): Layout {
  const columns = new Map<PlainRole, number[]>();
  const named = new Map<string, { name: string; scores: number[] }>();
  for (const [at, role] of roles.entries()) {
    if (typeof role === 'string') pushToGroup(columns, role, at);
    else if (role) {
      const name = cleanName(role.scoreOf);
      const player = named.get(nameKey(name)) ?? { name, scores: [] };
      named.set(nameKey(name), { ...player, scores: [...player.scores, at] });
    }
  }
  const names = roles.flatMap((role, at) => (role === 'player' || role === 'players' ? [at] : []));
  const shared = (role: PlainRole): number[][] => shareOut(columns.get(role) ?? [], names);
  const [scores, places, teams] = [shared('score'), shared('place'), shared('team')];
  return {
    columns,
    nameColumns: names.map((at, index) => ({
      at,
      title: titles[at] ?? '',
      several: roles[at] === 'players',
      scores: scores[index] ?? [],
      places: places[index] ?? [],
      teams: teams[index] ?? [],
    })),
    named: [...named.values()],
    details: new Map(columns.get('detail')?.map((at) => [columnKey(titles[at] ?? ''), at])),
    used: roles.flatMap((role, at) => (role ? [at] : [])),
    rowPerPlayer: names.length === 1 && columns.has('player') && named.size === 0,
  };
}

/** With “Player 1”, “Player 2” and so on, each has as many of these columns, in the same order. */
function shareOut(columns: readonly number[], names: readonly number[]): number[][] {
  const each = columns.length / names.length;
  return names.map((_, index) => (Number.isInteger(each) ? columns.slice(index * each, (index + 1) * each) : []));
}

export function cellsAt({ cells }: Row, columns: readonly number[]): string[] {
  return columns.map((at) => cells[at] ?? '').filter((text) => text !== '');
}

/** Of several columns with one role, the first that is filled. */
export function cell({ columns }: Layout, { cells }: Row, role: PlainRole): string {
  for (const at of columns.get(role) ?? []) if (cells[at]) return cells[at];
  return '';
}

export function scoreColumns({ columns, named }: Layout): number[] {
  return [...(columns.get('score') ?? []), ...named.flatMap(({ scores }) => scores)];
}
