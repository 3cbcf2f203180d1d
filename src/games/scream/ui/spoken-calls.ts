import type { Moment } from '../../../game-kit/game-screens';
import type { Names } from '../../../game-kit/match-props';
import type { Scream } from '../rules/referee';
import { followedTurn, type State } from '../rules/state';
import { describe, lastTurnsText, screamedText, turnTitle } from './wording';

/** Whose turn it is, or that the round is over. */
function whatComesNext(state: State, name: Names): string {
  return followedTurn(state) === null ? lastTurnsText(state, name) : turnTitle(state, name);
}

/** The round's scores, the verdict, the scream or whose turn it is: the weightiest of them, where a step has several. */
export function spokenCall({ events, state }: Moment<Scream>, before: State, name: Names): string | null {
  const news = events.find(({ type }) => type === 'round-scored' || type === 'challenged');
  if (news) return describe(news, before, name);
  const scream = events.find((event) => event.type === 'screamed');
  if (scream) return `${screamedText(name(scream.seat))} ${whatComesNext(state, name)}`;
  const roundEnded = state.round.phase === 'counting' && before.round.phase !== 'counting';
  const turnMoved =
    state.table.turn !== before.table.turn ||
    events.some(({ type }) => type === 'turn-handed' || type === 'turn-passed');
  return roundEnded || (turnMoved && followedTurn(state) !== null) ? whatComesNext(state, name) : null;
}
