import { positionOf } from '../../engine/log';
import type { Position, RuleSet } from '../../engine/position';
import { present, type Seat } from '../../engine/table';
import type { Lobby, Place, View } from '../protocol/messages';
import type { HostedMatch } from './hosted-match';
import type { Pass } from './papers';

/** Built from named fields: of the position, only the referee's state and this place's own view go out. */
export function viewFor(match: HostedMatch, { token, place }: Pass): View {
  const log = match.log();
  const position = positionOf(log);
  const { title, people, lastStep, latest, ending } = match.publicly();
  const { order, left, turn, stopped } = position.state.table;
  return {
    type: 'view',
    token,
    place,
    game: match.game,
    title,
    match: match.id,
    step: log.current.last?.id ?? -1,
    people,
    state: { ...position.state, table: { order: [...order], left: [...left], turn, stopped } },
    lastStep,
    latest,
    deck: deckFor(match.ruleSet, position, place),
    ending,
  };
}

function deckFor({ dealer }: RuleSet, position: Position, place: Place): View['deck'] {
  if (!dealer) return null;
  const waitingFor = [...dealer.waitingFor(position)];
  if (place === 'watcher') return { view: dealer.view(position, 'table'), waitingFor, moves: [] };
  const moves = waitingFor.includes(place) ? [...dealer.moves(position, place)] : [];
  return { view: dealer.view(position, place), waitingFor, moves };
}

/** The seats that a phone can have, clockwise: no bot's and no leaver's. */
export function seatsForPhones(match: HostedMatch): Seat[] {
  const { people } = match.publicly();
  return present(positionOf(match.log()).state.table).filter((seat) => !people[seat]?.bot);
}

/** For those not yet let in: names, and nothing of the play. */
export function lobbyOf(match: HostedMatch, connected: readonly Place[]): Lobby {
  return {
    type: 'lobby',
    game: match.game,
    people: match.publicly().people,
    seats: seatsForPhones(match).map((seat) => ({ seat, taken: connected.includes(seat) })),
  };
}
