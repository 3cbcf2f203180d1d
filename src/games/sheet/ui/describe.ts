import { plural, t } from '@lingui/core/macro';
import type { EventOf } from '../../../engine/referee';
import type { Seat } from '../../../engine/table';
import type { Names } from '../../../game-kit/match-props';
import { sameJson } from '../../../records/order';
import { listOf } from '../../../ui/words';
import { referee } from '../rules';
import { boxOf, hasScores, whoseDeal } from '../rules/scores';
import type { Scored, ScoreSheet, SheetTypes } from '../rules/sheet';
import { columnOf, isAgainstTheGame, sidesOf } from '../rules/sides';
import { sideName } from './side-names';
import { boxLabel, categoryName, pointsText, summarise } from './wording';

function describeScore({ round: row, seat, points: value }: Scored, before: ScoreSheet, name: Names): string {
  const player = sideName(before, columnOf(before, seat), name);
  const [category, round, held] = [categoryName(before, row), row + 1, boxOf(before, row, seat)];
  const points = value === null ? t`blank` : pointsText(value);
  if (held === undefined || (held === null && value === null)) {
    if (category) return boxLabel(before, player, row, value);
    return value === null ? t`${player} sat out round ${round}` : t`${player} scored ${points} in round ${round}`;
  }
  const old = held === null ? t`blank` : pointsText(held);
  return category
    ? t`${player}, ${category}: ${old} changed to ${points}`
    : t`${player}, round ${round}: ${old} changed to ${points}`;
}

function describeWinners(winners: readonly Seat[] | null | undefined, before: ScoreSheet, name: Names): string {
  if (!winners) return t`Match finished`;
  if (isAgainstTheGame(before)) return winners.length > 0 ? t`Won against the game` : t`Lost to the game`;
  const won = sidesOf(before).filter(({ seats }) => seats.some((seat) => winners.includes(seat)));
  const names = listOf(won.map((side) => sideName(before, side, name)));
  return hasScores(before)
    ? plural({ winners: won.length }, { one: `${names} won the tie-break`, other: `${names} won the tie-break` })
    : plural({ winners: won.length }, { one: `${names} won`, other: `${names} shared the win` });
}

/** The event as a line of the log. */
export function describe(event: EventOf<SheetTypes>, before: ScoreSheet, name: Names): string | null {
  switch (event.type) {
    case 'scored':
      return describeScore(event, before, name);
    case 'finished':
    case 'winners-picked':
      return describeWinners(event.winners, before, name);
    case 'options-changed':
      if (sameJson({ ...event.options, teams: before.options.teams }, before.options)) return t`The teams were changed`;
      return t`Changed to: ${{ options: summarise(event.options) }}`;
    case 'turn-handed':
      return whoseDeal(before) === null ? null : t`The deal passed to ${{ player: name(event.seat) }}`;
    case 'joined': {
      const team = referee.apply(before, event).options.teams[event.seat];
      return team === undefined ? null : t`${{ player: name(event.seat) }} joined team ${{ number: team + 1 }}`;
    }
    default:
      return null;
  }
}
