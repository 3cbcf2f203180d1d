import { nameKey } from '../../engine/text';
import type { PlayPlayer } from '../play';
import type { Warnings } from '../warnings';
import type { Row } from './grid';
import { isBlank } from './scores';

/** A player of a match as the table has them. */
export interface TableSeat extends Pick<PlayPlayer, 'name' | 'score' | 'place'> {
  readonly row: Row;
  /** The `winner` cell that goes for them. */
  readonly mark: string;
  /** What the table calls their team, or nothing. */
  readonly side: string;
}

const YES =
  /^(1([.,]0+)?|true|t|yes|y|x|\*|w|win|won|winner|victory|ja|j|wahr|waar|oui|vrai|s[ií]|verdadero|[✓✔✅☑★🏆]\ufe0f?)$/iu;
const NO =
  /^(0([.,]0+)?|false|f|no|n|[-–—]|l|loss|lost|lose|loser|defeat|(the )?game|nein|nee|falsch|onwaar|non|faux|falso|[✗✘❌☐])$/iu;
const NOBODY = /^(none|nobody|no[ -]one|niemand|personne|nadie)$/i;
const TIE = /^(tied?|draw|both|all|everyone|unentschieden|[ée]galit[ée]|empate)$/i;

export function isYes(text: string): boolean {
  return YES.test(text);
}

export function isYesOrNo(text: string): boolean {
  return YES.test(text) || NO.test(text);
}

/** It says how a match ended, and names nobody. */
export function isVerdict(text: string): boolean {
  return isYesOrNo(text) || NOBODY.test(text) || TIE.test(text);
}

/** `2`, `2nd`, `2.`, `2.0`, `#2`, `=2` or `T2`; and `2.5`, which is how programs write a shared second place. */
export function readPlace(text: string): number | undefined {
  const digits = /^[#=t]? ?([1-9]\d{0,2})(st|nd|rd|th|er|re|e|\.?[ºª°]|[.,]5?0*|=)?$/i.exec(text)?.[1];
  return digits ? Number(digits) : undefined;
}

/** The names in a cell such as `Ada + Ben`. A cell that is a known name is that name, whatever signs it has. */
export function splitNames(text: string, isKnown: (name: string) => boolean): string[] {
  const names = isKnown(text) ? [text] : text.split(/[,;&+/]| (?:and|und|et|y) /i).map((name) => name.trim());
  return isBlank(text) && !isKnown(text) ? [] : names.filter((name) => name !== '');
}

/** Who won by the `winner` cells, which say yes, no or tie, or name winners. None where they leave it to the scores. */
export function markedWinners(seats: readonly TableSeat[], warnings: Warnings): readonly TableSeat[] | undefined {
  // Our own export writes these two words, and they mean the same at a table with a player called No.
  if (seats.length > 0 && seats.every(({ mark }) => mark === 'yes' || mark === 'no'))
    return seats.filter(({ mark }) => mark === 'yes');
  // Nor are 1 and 0 names, where they tell players apart who are numbered.
  const wins = seats.filter(({ mark }) => YES.test(mark));
  if (wins.length > 0 && wins.length < seats.length && seats.every(({ mark }) => isYesOrNo(mark))) return wins;
  const marked = seats.filter(({ mark }) => mark !== '');
  const keys = marked.length > 0 ? seats.map(({ name, side }) => [nameKey(name), nameKey(side)]) : [];
  const called = (name: string): TableSeat[] => {
    const key = nameKey(name);
    // A team may be called 1, as a win is.
    return seats.filter((_, at) => keys[at]?.[0] === key || (keys[at]?.[1] === key && !isVerdict(name)));
  };
  const [winners, tied] = [new Set<TableSeat>(), new Set<TableSeat>()];
  let decided = false;
  for (const seat of marked) {
    const { mark, row } = seat;
    const isWord = called(mark).length === 0 && isVerdict(mark);
    if (isWord && TIE.test(mark)) tied.add(seat);
    else if (isWord) {
      decided = true;
      if (YES.test(mark)) winners.add(seat);
    } else {
      const named = splitNames(mark, (name) => called(name).length > 0).map(called);
      if (named.some(({ length }) => length === 0))
        warnings.addFault(row.number, 'cost/cell', 'bad-winner', { text: mark });
      else for (const winner of named.flat()) winners.add(winner);
    }
  }
  if (winners.size > 0) return [...winners];
  const nothingElseTells = tied.size > 0 && seats.every(({ score, place }) => score === null && !place);
  return decided || nothingElseTells ? [...tied] : undefined;
}
