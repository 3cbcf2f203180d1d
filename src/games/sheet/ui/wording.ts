import { winnersOf } from '../../../engine/places';
import type { EventOf } from '../../../engine/referee';
import type { Refusal } from '../../../engine/result';
import { tidy } from '../../../engine/text';
import type { Explanation } from '../../../game-kit/game-screens';
import type { Names } from '../../../game-kit/match-props';
import { countOf } from '../../../ui/old-globals';
import { formatNumber, isolated, listOf, titleText } from '../../../ui/words';
import { type Options, openRound, places, type ScoreSheet, type SheetTypes, totals } from '../rules/scores';

const REFUSALS: Readonly<Record<string, Explanation>> = {
  'no-scores': { text: 'Nobody has a score yet, so there is no winner to name.', section: 'end' },
  'no-such-round': { text: 'That round has not begun.', section: 'scores' },
  'not-a-score': { text: 'A score has up to nine digits and three decimals.', section: 'scores' },
};

/** With a true minus sign, which is easier to see across a table. */
export function pointsText(points: number | null): string {
  return points === null ? 'blank' : formatNumber(points).replace('-', '−');
}

export function scoreText(score: number): string {
  return countOf(score, 'point').replace('-', '−');
}

function howItEnds({ lowestWins, target }: Options): string {
  return `${lowestWins ? 'lowest' : 'highest'} wins${target === null ? '' : ` · to ${pointsText(target)}`}`;
}

export function summarise(options: Options): string {
  const title = isolated(titleText(tidy(options.title)));
  return `${title} · ${howItEnds(options)}${options.target === null ? ' · no target' : ''}`;
}

export function subtitle(sheet: ScoreSheet): string {
  return `Round ${openRound(sheet) + 1} · ${howItEnds(sheet.options)}`;
}

/** Nobody leads while all are level. */
export function leaders(sheet: ScoreSheet): number[] {
  const first = winnersOf(places(sheet));
  return first.length < sheet.table.order.length && totals(sheet).some((total) => total !== null) ? first : [];
}

export function leadText(sheet: ScoreSheet, name: Names): string {
  const ahead = leaders(sheet);
  if (ahead.length === 0) return '';
  return ahead.length === 1 ? `${listOf(ahead.map(name))} leads` : `${listOf(ahead.map(name))} share the lead`;
}

export function describe(event: EventOf<SheetTypes>, before: ScoreSheet, name: Names): string | null {
  if (event.type === 'finished') return 'The sheet was added up';
  if (event.type !== 'scored') return null;
  const { round, seat, points } = event;
  const old = before.rounds[round]?.[seat];
  if (old !== undefined)
    return `${name(seat)}, round ${round + 1}: ${pointsText(old)} changed to ${pointsText(points)}`;
  return `${name(seat)} ${points === null ? 'sat out' : `scored ${pointsText(points)} in`} round ${round + 1}`;
}

export function explain({ reason }: Refusal): Explanation | null {
  return REFUSALS[reason] ?? null;
}
