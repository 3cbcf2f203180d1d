import * as v from 'valibot';
import { BOT_LEVELS } from '../../engine/dealer';
import { ResultSchema } from '../../records/schemas';
import type { Play, PlayPlayer } from '../play';
import type { Row } from './grid';
import type { Layout } from './layout';
import { columnKey } from './titles';
import { isYes } from './winner-cells';

// The further columns of our own export. With them a history reads back to the same statistics.

type Cell = string | number | boolean | undefined;

/** By title, each column's cell for one player. A column in which all are undefined or false is not written. */
export const DETAILS = {
  guest: (_, { guest }) => guest ?? false,
  ignored: ({ ignored }) => ignored ?? false,
  'kind of result': ({ kind }) => kind,
  'lowest wins': ({ lowestWins }) => (lowestWins === undefined ? undefined : lowestWins ? 'yes' : 'no'),
  'unusual end': ({ ended }) => ended,
  'digital deck': ({ digital }) => digital ?? false,
  'went first': ({ starter }, _, seat) => starter === seat,
  bot: (_, { bot }) => bot,
  automated: (_, { automated }) => automated ?? false,
  namesake: (_, { id }) => id,
  'category scores': ({ categories }, { categoryScores }) =>
    categories && JSON.stringify(categories.map((name, row) => [name, categoryScores?.[row] ?? null])),
  forfeit: ({ forfeit }) => forfeit?.text,
  'owes forfeit': ({ forfeit }, _, seat) => forfeit?.from.includes(seat) ?? false,
  'is owed forfeit': ({ forfeit }, _, seat) => forfeit?.to.includes(seat) ?? false,
  'forfeit paid': ({ forfeit }) => forfeit?.paid ?? false,
} satisfies Record<string, (play: Play, player: Partial<PlayPlayer>, seat: number) => Cell>;

const KEYS = new Map(Object.keys(DETAILS).map((title) => [title, columnKey(title)]));

const CategoriesSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.array(v.tuple([v.string(), v.nullable(v.pipe(v.number(), v.finite()))])),
);

export function isDetailTitle(title: string): boolean {
  return [...KEYS.values()].includes(columnKey(title));
}

function detail({ details }: Layout, { cells }: Row, title: keyof typeof DETAILS): string {
  return cells[details.get(KEYS.get(title) ?? '') ?? -1] ?? '';
}

function categoriesIn(layout: Layout, row: Row): [string, number | null][] | undefined {
  const text = detail(layout, row, 'category scores');
  const parsed = text === '' ? undefined : v.safeParse(CategoriesSchema, text);
  return parsed?.success ? parsed.output : undefined;
}

export function playerDetails(layout: Layout, row: Row): Partial<PlayPlayer> {
  if (layout.details.size === 0) return {};
  const bot = BOT_LEVELS.find((level) => level === detail(layout, row, 'bot'));
  const [id, categories] = [detail(layout, row, 'namesake'), categoriesIn(layout, row)];
  return {
    ...(isYes(detail(layout, row, 'guest')) && { guest: true }),
    ...(isYes(detail(layout, row, 'automated')) && { automated: true, guest: true }),
    ...(bot && { bot }),
    ...(id && { id }),
    ...(categories && { categoryScores: categories.map(([, score]) => score) }),
  };
}

/** `rows` are by seat. */
export function playDetails(layout: Layout, first: Row, rows: readonly Row[]): Partial<Play> {
  if (layout.details.size === 0) return {};
  const of = (title: keyof typeof DETAILS): string => detail(layout, first, title);
  const seatsWith = (title: keyof typeof DETAILS): number[] =>
    rows.flatMap((row, seat) => (isYes(detail(layout, row, title)) ? [seat] : []));
  const [kind, ended, categories] = [of('kind of result'), of('unusual end'), categoriesIn(layout, first)];
  const [[starter], from] = [seatsWith('went first'), seatsWith('owes forfeit')];
  return {
    ...(isYes(of('ignored')) && { ignored: true }),
    ...(v.is(ResultSchema.entries.kind, kind) && { kind }),
    ...(of('lowest wins') && { lowestWins: isYes(of('lowest wins')) }),
    ...((ended === 'ended-early' || ended === 'abandoned') && { ended }),
    ...(isYes(of('digital deck')) && { digital: true }),
    ...(starter !== undefined && { starter }),
    ...(categories && { categories: categories.map(([name]) => name) }),
    ...(from.length > 0 && {
      forfeit: { text: of('forfeit'), from, to: seatsWith('is owed forfeit'), paid: isYes(of('forfeit paid')) },
    }),
  };
}
