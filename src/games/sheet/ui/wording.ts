import { plural, t } from '@lingui/core/macro';
import type { Seat } from '../../../engine/table';
import { tidy } from '../../../engine/text';
import type { Explanation } from '../../../game-kit/game-screens';
import type { Names } from '../../../game-kit/match-props';
import { dotted, formatNumber, isolated, listOf, titleText } from '../../../ui/words';
import { hasRounds, type Options } from '../rules/options';
import { firstByScore, places } from '../rules/outcome';
import { hasScores, openRound, stillToScore, whoseDeal, whoseTurn } from '../rules/scores';
import type { ScoreSheet, SheetTypes } from '../rules/sheet';
import { columnOf, isAgainstTheGame, type Side, sidesOf } from '../rules/sides';
import { sideName } from './side-names';
import { hasSeveralTerms, typedSum } from './typed-sum';

const MOST_NAMED = 3;

export function refusals(): Record<SheetTypes['reason'], Explanation> {
  return {
    'no-scores': { text: t`Nobody has a score yet, so there is no winner to name.`, section: 'end' },
    'no-such-round': { text: t`That round has not begun.`, section: 'scores' },
    'not-a-score': { text: t`A score has up to nine digits and three decimals.`, section: 'scores' },
    'no-winner': { text: t`The winner must be one of those who finished in first place.`, section: 'end' },
    'drops-scores': { text: t`This change removes a row that has scores in it.`, section: 'scores' },
  };
}

/** With a true minus sign, which is easier to see across a table. */
export function pointsText(points: number): string {
  return formatNumber(points).replace('-', '−');
}

export function scoreText(score: number): string {
  const points = pointsText(score);
  return plural(score, { one: `${points} point`, other: `${points} points` });
}

/** One round's score beside a total: "+12", "−4". */
export function gainText(points: number | null): string {
  if (points === null) return t`Sat out`;
  return points > 0 ? `+${pointsText(points)}` : pointsText(points);
}

/** Here and below, rows count from 0 and an empty box is undefined. */
export function categoryName({ options }: ScoreSheet, row: number): string | undefined {
  const name = options.categories[row];
  return name && isolated(name);
}

export function rowName(sheet: ScoreSheet, row: number): string {
  return categoryName(sheet, row) ?? t`Round ${{ round: row + 1 }}`;
}

/** Above the keypad: what a sum comes to, or else which box this is. */
export function boxCaption(sheet: ScoreSheet, index: number, old: number | null | undefined, typed: string): string {
  if (hasSeveralTerms(typed)) return t`Makes ${{ points: pointsText(typedSum(typed) ?? 0) }}`;
  const row = rowName(sheet, index);
  if (old === undefined) return row;
  return old === null ? t`${row}, now blank` : t`${row}, now ${{ points: pointsText(old) }}`;
}

/** "Ada, round 2: 12" */
export function boxLabel(sheet: ScoreSheet, player: string, row: number, value: number | null | undefined): string {
  const points = value === undefined ? t`empty` : value === null ? t`blank` : pointsText(value);
  const category = categoryName(sheet, row);
  return category ? t`${player}, ${category}: ${points}` : t`${player}, round ${{ round: row + 1 }}: ${points}`;
}

export function waitingText(sheet: ScoreSheet, name: Names): string {
  const names = stillToScore(sheet).map((seat) => sideName(sheet, columnOf(sheet, seat), name));
  return names.length <= MOST_NAMED
    ? t`Waiting for ${{ names: listOf(names) }}`
    : plural({ scores: names.length }, { one: 'Waiting for # score', other: 'Waiting for # scores' });
}

/** "in teams · lowest wins · ends at 100" */
export function howItIsWon(options: Options): string {
  const { kind, lowestWins, pickWinner, target } = options;
  const decider = pickWinner ? t`pick the winner` : lowestWins ? t`lowest wins` : t`highest wins`;
  return dotted(
    kind === 'teams' && t`in teams`,
    kind === 'cooperative' ? t`together against the game` : decider,
    target !== null && hasRounds(options) && t`ends at ${{ target: pointsText(target) }}`,
  );
}

export function summarise(options: Options): string {
  const { title, categories, pickWinner, target } = options;
  return dotted(
    isolated(titleText(tidy(title))),
    howItIsWon(options),
    hasRounds(options) && target === null && t`no target`,
    !pickWinner &&
      categories.length > 0 &&
      plural({ categories: categories.length }, { one: '# category', other: '# categories' }),
  );
}

/** Whose deal or turn it is. Where there are no rounds, who starts. */
export function turnText(sheet: ScoreSheet, name: Names): string {
  const [dealer, turn] = [whoseDeal(sheet), whoseTurn(sheet)];
  if (sheet.table.order.length === 1) return '';
  if (dealer !== null) return t`${{ player: name(dealer) }} deals`;
  if (turn !== null) return t`${{ player: name(turn) }}’s turn`;
  return hasScores(sheet) ? '' : t`${{ player: name(sheet.table.turn) }} starts`;
}

export function subtitle(sheet: ScoreSheet, name: Names): string {
  const { options } = sheet;
  const row = !options.pickWinner && stillToScore(sheet).length > 0 && rowName(sheet, openRound(sheet));
  return dotted(row, turnText(sheet, name), howItIsWon(options));
}

/** Nobody leads while all are level. */
export function leaders(sheet: ScoreSheet): Side[] {
  const first = firstByScore(sheet);
  return first.length < sidesOf(sheet).length && hasScores(sheet) ? first : [];
}

/** By seat, the place of its side as the scores stand. There are none while nobody leads. */
export function liveOrder(sheet: ScoreSheet): readonly number[] {
  return leaders(sheet).length > 0 ? places(sheet) : [];
}

export function leadText(sheet: ScoreSheet, name: Names): string {
  const ahead = leaders(sheet);
  if (ahead.length === 0) return '';
  if (ahead.length > MOST_NAMED)
    return plural({ leaders: ahead.length }, { one: '# leads', other: '# share the lead' });
  const names = listOf(ahead.map((side) => sideName(sheet, side, name)));
  return ahead.length === 1 ? t`${{ player: names }} leads` : t`${{ players: names }} share the lead`;
}

export function resultNote(sheet: ScoreSheet, seat: Seat): string | null {
  if (!hasScores(sheet) || isAgainstTheGame(sheet)) return null;
  const final = places(sheet);
  const tieWasBroken = firstByScore(sheet).some((side) => final[side.seat] !== 1);
  return tieWasBroken && final[seat] === 1 ? t`Won the tie-break` : null;
}
