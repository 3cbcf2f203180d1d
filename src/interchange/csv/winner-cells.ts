import { ok } from '../../engine/result';
import { nameKey } from '../../engine/text';
import type { Play, PlayPlayer } from '../play';
import { atRow, type FileResult, refuseFile } from '../remarks';
import type { Warnings } from '../warnings';

/** A player of a match, with the `winner` cell of their row. */
export interface PlayerRow extends Omit<PlayPlayer, 'winner'> {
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

/** Who won by the `winner` cells, which say yes, no or tie, or name winners. None where they leave it to the scores. */
function markedWinners(playerRows: readonly PlayerRow[]): FileResult<readonly PlayerRow[] | undefined> {
  const marked = playerRows.filter(({ mark }) => mark !== '');
  // Our own export writes these two words, and they mean the same at a table with a player called No.
  const yesOrNo = playerRows.every(({ mark }) => mark === 'yes' || mark === 'no');
  const names = yesOrNo || marked.length === 0 ? [] : playerRows.map(({ name }) => nameKey(name));
  const winners: PlayerRow[] = [];
  const tied: PlayerRow[] = [];
  for (const playerRow of marked) {
    const { mark, row } = playerRow;
    const isName = !yesOrNo && names.includes(nameKey(mark));
    if (!isName && YES.test(mark)) winners.push(playerRow);
    else if (!isName && TIE.test(mark)) tied.push(playerRow);
    else if (isName || !NO.test(mark)) {
      const named = (isName ? [mark] : mark.split(/[,;&+/]| and /i)).map(nameKey);
      if (!named.every((key) => names.includes(key))) {
        return refuseFile('bad-winner', { where: atRow(row), text: mark });
      }
      winners.push(...playerRows.filter((_, at) => named.includes(names[at] ?? '')));
    }
  }
  if (tied.length === marked.length) return ok(undefined);
  return ok(winners.length > 0 ? winners : tied);
}

/** The `winner` cells decide, else the places; else it is left to the scores. */
export function markWinners(
  playerRows: readonly PlayerRow[],
  warnings: Warnings,
): FileResult<Pick<Play, 'players' | 'decided'>> {
  const marked = markedWinners(playerRows);
  if (!marked.ok) return marked;
  const winners = new Set(marked.value ?? playerRows.filter(({ place }) => place === 1));
  const players = playerRows.map((playerRow): PlayPlayer => {
    const { row, mark, ...player } = playerRow;
    return { ...player, winner: winners.has(playerRow) };
  });
  if (marked.value || winners.size > 0) return ok({ players, decided: true });
  const placed = playerRows.find(({ place }) => place !== undefined);
  if (placed) warnings.add(placed.row, 'no-first-place');
  return ok({ players: players.map(({ place, ...player }) => player) });
}
