import { areHintsAllowed, hintFor } from '../../engine/coach';
import { positionOf } from '../../engine/log';
import type { Position } from '../../engine/position';
import { present, type Seat } from '../../engine/table';
import type { GuestSeat, View } from '../protocol/view';
import type { MatchAdapter } from './match-adapter';

/** The public facts, and what the dealer shows to this one seat. */
export function viewFor(match: MatchAdapter, { token, seat }: Pick<View, 'token' | 'seat'>): View {
  const log = match.log.value;
  return {
    type: 'view',
    token,
    seat,
    game: match.game,
    match: match.id,
    step: log.current.last?.id ?? -1,
    ...match.publicFacts.value,
    takenBack: seat === 'watcher' ? null : match.takenBack(seat),
    deck: deckFor(match, positionOf(log), seat),
  };
}

function deckFor(match: MatchAdapter, position: Position, seat: GuestSeat): View['deck'] {
  const { dealer } = match.ruleSet;
  if (!dealer) return null;
  const waitingFor = [...dealer.waitingFor(position)];
  const isDue = seat !== 'watcher' && waitingFor.includes(seat);
  const bots = match.publicFacts.value.lineup.map(({ bot }) => bot);
  return {
    view: dealer.view(position, seat === 'watcher' ? 'table' : seat),
    waitingFor,
    moves: isDue ? [...dealer.moves(position, seat)] : [],
    hints: areHintsAllowed(dealer, position.state, bots)
      ? { own: isDue ? hintFor(dealer, position, seat) : null }
      : null,
  };
}

/** The seats that a phone can play, clockwise: not a bot's, and not one that has left the match. */
export function seatsForPhones(match: MatchAdapter): Seat[] {
  const { state, lineup } = match.publicFacts.value;
  return present(state.table).filter((seat) => !lineup[seat]?.bot);
}
