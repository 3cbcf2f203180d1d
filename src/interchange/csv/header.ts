import { ok } from '../../engine/result';
import { atRow, type FileResult, type RefusedFile, refuseFile } from '../remarks';
import { eachRow, withoutTrailingBlanks } from './cells';

/** The titles that each column goes by, the likeliest first. */
const TITLES = {
  date: [
    'date',
    'playdate',
    'dateplayed',
    'playedon',
    'gamedate',
    'datum',
    'fecha',
    'night',
    'gamenight',
    'day',
    'when',
  ],
  game: ['game', 'gamename', 'gametitle', 'boardgame', 'gameplayed', 'spiel', 'jeu', 'juego', 'spel'],
  player: ['player', 'playername', 'name', 'spieler', 'joueur', 'jugador', 'speler'],
  score: ['score', 'points', 'finalscore', 'totalscore', 'scores', 'pts', 'punkte', 'puntos', 'punten'],
  match: ['match', 'matchid', 'playid', 'matchno', 'matchnumber'],
  place: ['place', 'rank', 'position', 'placing', 'platz'],
  winner: ['winner', 'winners', 'won', 'iswinner', 'sieger', 'gewinner'],
  guest: ['guest'],
  ignored: ['ignored'],
} as const;

export type Column = keyof typeof TITLES;

const COLUMNS = Object.keys(TITLES).filter((key): key is Column => key in TITLES);
const SEPARATORS = [',', ';', '\t'];
/** People type `a, "b, c"`. Papa Parse reads that as two cells only if the space is part of the separator. */
const SPACED_SEPARATOR = /([,;]) "[^"]*\1/;
const LINES_SEARCHED = 100;
const LONGEST_HEADER = 100_000;

export interface Header {
  readonly row: number;
  /** Where in the text the header's line begins. */
  readonly offset: number;
  readonly separator: string;
  readonly titles: readonly string[];
  readonly columns: Readonly<Partial<Record<Column, number>>>;
}

/** Without case, spacing, punctuation or a remark in brackets. Signs stay, or `=SUM(A1)` would pass for a sum. */
export function columnKey(title: string): string {
  return title.toLowerCase().replace(/[([][^()[\]]*[)\]]|[^\p{L}\p{N}=+@]/gu, '');
}

function columnsOf(titles: readonly string[]): Header['columns'] {
  const keys = titles.map(columnKey);
  const columns: Partial<Record<Column, number>> = {};
  for (const column of COLUMNS) {
    const title = TITLES[column].find((known) => keys.includes(known));
    if (title) columns[column] = keys.indexOf(title);
  }
  return columns;
}

/** A title that is wrapped in its cell runs on into the next line. A stray quotation mark does not. */
function titlesOf(text: string, separator: string): readonly string[] {
  let titles: readonly string[] = [];
  eachRow(text, separator, (cells, fault) => {
    const end = text.indexOf('\n');
    titles = fault && end >= 0 ? titlesOf(text.slice(0, end), separator) : withoutTrailingBlanks(cells);
    return false;
  });
  return titles;
}

/** The header is the first line that names a date and a game, and it settles the separator. */
export function findHeader(text: string): FileResult<Header> {
  let nearest: Header | undefined;
  let offset = 0;
  const spaced = SPACED_SEPARATOR.exec(text)?.[1];
  const separators = spaced ? [`${spaced} `, ...SEPARATORS] : SEPARATORS;
  for (const [index, line] of text.split('\n', LINES_SEARCHED).entries()) {
    for (const separator of separators) {
      const titles = titlesOf(text.slice(offset, offset + LONGEST_HEADER), separator);
      const header = { row: index + 1, offset, separator, titles, columns: columnsOf(titles) };
      if (header.columns.date !== undefined && header.columns.game !== undefined) return checked(header);
      if (Object.keys(header.columns).length > Object.keys(nearest?.columns ?? {}).length) nearest = header;
    }
    offset += line.length + 1;
  }
  if (nearest && nearest.titles.length > 1)
    return missing(nearest, nearest.columns.date === undefined ? 'date' : 'game');
  return refuseFile('no-header');
}

function missing({ row }: Header, column: Column): RefusedFile {
  return refuseFile('missing-column', { where: atRow(row), column });
}

function checked(header: Header): FileResult<Header> {
  const { row, titles, columns } = header;
  const keys = titles.map(columnKey);
  if (keys.some((key) => /^(score|points)\d+$|^player\d+score$/.test(key))) {
    return refuseFile('unknown-layout', { where: atRow(row) });
  }
  const twice = Object.values(columns).find((at) => keys.lastIndexOf(keys[at] ?? '') !== at);
  if (twice !== undefined) return refuseFile('repeated-column', { where: atRow(row), column: titles[twice] ?? '' });
  return columns.score !== undefined && columns.player === undefined ? missing(header, 'player') : ok(header);
}

/** A row for each player, as against a column for each. */
export function isLong({ columns }: Header): boolean {
  return columns.player !== undefined && (columns.score ?? columns.place) !== undefined;
}

export function lacksScores(header: Header): RefusedFile {
  return header.columns.player === undefined
    ? refuseFile('missing-column/scores', { where: atRow(header.row) })
    : missing(header, 'score');
}
