import { ok, type Problem, problem, type Result } from '../../engine/result';
import { nameKey } from '../../engine/text';
import type { Play, PlayPlayer } from '../play';
import { quoted, type Warnings } from '../warnings';

/** A player of a match, with the `winner` cell of their row. */
export interface Entrant extends Omit<PlayPlayer, 'winner'> {
  readonly row: number;
  readonly mark: string;
}

const YES =
  /^(1([.,]0+)?|true|t|yes|y|x|\*|w|win|won|winner|ja|j|wahr|waar|oui|vrai|s[ií]|verdadero|[✓✔✅☑★🏆]\ufe0f?)$/iu;
const NO =
  /^(0([.,]0+)?|false|f|no|n|[-–—]|l|loss|lost|lose|loser|nein|nee|falsch|onwaar|non|faux|falso|none|nobody|[✗✘❌☐])$/iu;
const TIE = /^(tied?|draw)$/i;

export function isYes(text: string): boolean {
  return YES.test(text);
}

/** `2`, `2nd`, `2.`, `#2`, `=2` or `T2`. */
export function readPlace(text: string): number | undefined {
  const digits = /^[#=t]? ?([1-9]\d{0,2})(st|nd|rd|th|[.,]0*|=)?$/i.exec(text)?.[1];
  return digits ? Number(digits) : undefined;
}

/** A `winner` cell says yes or no, or names the winners. Undefined where it leaves that to the scores. */
function readMark({ name, mark, row }: Entrant, names: ReadonlySet<string>): Result<boolean | undefined, Problem> {
  if (mark === '') return ok(undefined);
  if (YES.test(mark) || NO.test(mark)) {
    if (!names.has(nameKey(mark))) return ok(YES.test(mark));
  } else if (TIE.test(mark)) return ok(undefined);
  const named = names.has(nameKey(mark)) ? [nameKey(mark)] : mark.split(/[,;&+/]| and /i).map(nameKey);
  return named.every((key) => names.has(key))
    ? ok(named.includes(nameKey(name)))
    : problem('bad-winner', `Row ${row}: the winner ${quoted(mark)} is not yes, no or a player of that match.`);
}

/** The `winner` cells decide, else the places; else it is left to the scores. */
export function judge(
  entrants: readonly Entrant[],
  warnings: Warnings,
): Result<Pick<Play, 'players' | 'decided'>, Problem> {
  const names = new Set(entrants.some(({ mark }) => mark) ? entrants.map(({ name }) => nameKey(name)) : []);
  const yesOrNo = entrants.every(({ mark }) => mark === 'yes' || mark === 'no');
  const players: PlayPlayer[] = [];
  let marked = false;
  for (const entrant of entrants) {
    const won = yesOrNo ? ok(entrant.mark === 'yes') : readMark(entrant, names);
    if (!won.ok) return won;
    marked ||= won.value !== undefined;
    const { row, mark, ...player } = entrant;
    players.push({ ...player, winner: won.value ?? false });
  }
  if (marked) return ok({ players, decided: true });
  if (players.some(({ place }) => place === 1)) {
    return ok({ players: players.map((player) => ({ ...player, winner: player.place === 1 })), decided: true });
  }
  const placed = entrants.find(({ place }) => place !== undefined);
  if (placed) warnings.add(placed.row, 'nobody in this match has place 1, so the scores decide.');
  return ok({ players: players.map(({ place, ...player }) => player) });
}
