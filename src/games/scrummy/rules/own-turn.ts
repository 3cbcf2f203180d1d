import type { OwnTurn } from '../../../engine/own-turn';
import type { Random } from '../../../engine/random';
import { leftOf, type Seat } from '../../../engine/table';
import { highestCard } from './cards';
import type { Play, ScrummyEvent } from './events';
import type { Scrummy } from './referee';
import { nextMeldId, type State, targetReached } from './state';

/** With the app's die, a roll takes its number from here, and ending a turn also rolls for the next player. */
export function withDieThrown(state: State, event: ScrummyEvent, random: Random): ScrummyEvent[] {
  const { die, deck } = state.options;
  const thrown = (): number => 1 + random(highestCard(deck));
  if (die === 'real') return [event];
  if (event.type === 'rolled' || event.type === 'die-rolled') return [{ ...event, roll: thrown() }];
  if (event.type !== 'turn-ended' || targetReached(state)) return [event];
  return [event, { type: 'rolled', seat: event.next, roll: thrown() }];
}

/** A meld names its roll, so with the app's die it must name the one that was thrown. */
function isOwnPlay(state: State, seat: Seat, play: Play): boolean {
  if (play.seat !== seat) return false;
  return (
    play.type === 'laid-off' ||
    (play.id <= nextMeldId(state) && (state.options.die === 'real' || play.roll === state.roll))
  );
}

function isOwn(state: State, seat: Seat, event: ScrummyEvent): boolean {
  const { table, options, roll } = state;
  if (table.lighter) {
    return event.type === 'points-added' ? event.seat === seat : event.type === 'die-rolled' && options.die === 'app';
  }
  switch (event.type) {
    case 'rolled':
      return event.seat === seat && (options.die === 'real' || roll === null);
    case 'melded':
    case 'laid-off':
      return isOwnPlay(state, seat, event);
    case 'proposed':
      return isOwnPlay(state, seat, event.play);
    case 'turn-ended':
      return event.seat === seat && event.next === leftOf(table, seat);
    default:
      return false;
  }
}

/** A player enters their turn. With scores only, anyone rolls, and adds the points that were laid in front of them. */
export const ownTurn: OwnTurn<Scrummy> = {
  occasion({ table, proposal, turns }, seat) {
    if (proposal) return null;
    if (table.lighter) return 'scores';
    return table.turn === seat ? `turn:${turns}` : null;
  },
  isOwn,
  played: (state, event, { random }) => withDieThrown(state, event, random),
};
