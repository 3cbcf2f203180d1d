import { plural, t } from '@lingui/core/macro';
import { winnersOf } from '../../../engine/places';
import type { EventOf } from '../../../engine/referee';
import { tidy } from '../../../engine/text';
import type { Explanation } from '../../../game-kit/game-screens';
import type { Names } from '../../../game-kit/match-props';
import { dotted, formatNumber, isolated, listOf, titleText } from '../../../ui/words';
import { type Options, openRound, places, type ScoreSheet, type SheetTypes, totals } from '../rules/scores';

const MOST_NAMED = 3;

export function refusals(): Record<SheetTypes['reason'], Explanation> {
  return {
    'no-scores': { text: t`Nobody has a score yet, so there is no winner to name.`, section: 'end' },
    'no-such-round': { text: t`That round has not begun.`, section: 'scores' },
    'not-a-score': { text: t`A score has up to nine digits and three decimals.`, section: 'scores' },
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

/** Above the keypad. Here and in `boxLabel`, rounds count from 0 and an empty box is undefined. */
export function boxCaption(index: number, old: number | null | undefined): string {
  const round = index + 1;
  if (old === undefined) return t`Round ${round}`;
  return old === null ? t`Round ${round}, now blank` : t`Round ${round}, now ${{ points: pointsText(old) }}`;
}

export function boxLabel(player: string, index: number, points: number | null | undefined): string {
  const round = index + 1;
  if (points === undefined) return t`${player}, round ${round}: empty`;
  if (points === null) return t`${player}, round ${round}: blank`;
  return t`${player}, round ${round}: ${{ points: pointsText(points) }}`;
}

export function waitingText(names: readonly string[]): string {
  return names.length <= MOST_NAMED
    ? t`Waiting for ${{ names: listOf(names) }}`
    : plural({ scores: names.length }, { one: 'Waiting for # score', other: 'Waiting for # scores' });
}

function howItEnds({ lowestWins, target }: Options): string {
  return dotted(
    lowestWins ? t`lowest wins` : t`highest wins`,
    target !== null && t`ends at ${{ target: pointsText(target) }}`,
  );
}

export function summarise(options: Options): string {
  return dotted(isolated(titleText(tidy(options.title))), howItEnds(options), options.target === null && t`no target`);
}

export function subtitle(sheet: ScoreSheet): string {
  return dotted(t`Round ${{ round: openRound(sheet) + 1 }}`, howItEnds(sheet.options));
}

/** Nobody leads while all are level. */
export function leaders(sheet: ScoreSheet): number[] {
  const first = winnersOf(places(sheet));
  return first.length < sheet.table.order.length && totals(sheet).some((total) => total !== null) ? first : [];
}

export function leadText(sheet: ScoreSheet, name: Names): string {
  const ahead = leaders(sheet);
  if (ahead.length === 0) return '';
  if (ahead.length > MOST_NAMED)
    return plural({ players: ahead.length }, { one: '# player leads', other: '# players share the lead' });
  const names = listOf(ahead.map(name));
  return ahead.length === 1 ? t`${{ player: names }} leads` : t`${{ players: names }} share the lead`;
}

export function describe(event: EventOf<SheetTypes>, before: ScoreSheet, name: Names): string | null {
  if (event.type === 'finished') return t`Match finished`;
  if (event.type !== 'scored') return null;
  const [player, round] = [name(event.seat), event.round + 1];
  const held = before.rounds[event.round]?.[event.seat];
  const old = typeof held === 'number' ? pointsText(held) : null;
  if (event.points === null) {
    return old === null ? t`${player} sat out round ${round}` : t`${player}, round ${round}: ${old} changed to blank`;
  }
  const points = pointsText(event.points);
  if (held === undefined) return t`${player} scored ${points} in round ${round}`;
  return old === null
    ? t`${player}, round ${round}: blank changed to ${points}`
    : t`${player}, round ${round}: ${old} changed to ${points}`;
}
