import { plural, t } from '@lingui/core/macro';
import type { Moment } from '../../../game-kit/game-screens';
import type { Names } from '../../../game-kit/match-props';
import { formatNumber } from '../../../ui/words';
import { isAccepted } from '../rules/apply';
import type { ScrummyEvent } from '../rules/events';
import type { Scrummy } from '../rules/referee';
import { type State, scores, targetReached } from '../rules/state';
import { lastTurnText } from './wording';

function callOf(event: ScrummyEvent, name: Names): string | null {
  switch (event.type) {
    case 'rolled':
      return t`${{ player: name(event.seat) }}, ${{ roll: event.roll }}`;
    case 'die-rolled':
      return formatNumber(event.roll);
    case 'ruled':
      return event.accepted ? t`Accepted` : t`Rejected`;
    case 'votes-revealed':
      return isAccepted(event.votes) ? t`Accepted` : t`Rejected`;
    default:
      return null;
  }
}

function pointsCalls(before: State, after: State, name: Names): string[] {
  const now = scores(after);
  return scores(before).flatMap((was, seat) => {
    const [player, points] = [name(seat), (now[seat] ?? was) - was];
    return points > 0 ? [plural(points, { one: `${player} takes # point`, other: `${player} takes # points` })] : [];
  });
}

/** The verdict, who took how many points, the target being reached, and the roll. */
export function spokenCall({ events, state }: Moment<Scrummy>, before: State, name: Names): string | null {
  const callsOf = (...types: readonly ScrummyEvent['type'][]): (string | null)[] =>
    events.filter(({ type }) => types.includes(type)).map((event) => callOf(event, name));
  const next = events.findLast((event) => event.type === 'turn-ended')?.next;
  const rolls = callsOf('rolled', 'die-rolled');
  const calls = [
    ...callsOf('ruled', 'votes-revealed'),
    ...pointsCalls(before, state, name),
    !targetReached(before) && lastTurnText(state, name),
    ...rolls,
    // With a real die there is no roll to say, so the call is only whose turn it is.
    next !== undefined && rolls.length === 0 && !state.ending && t`${{ player: name(next) }}’s turn`,
  ];
  return calls.filter(Boolean).join('. ') || null;
}
