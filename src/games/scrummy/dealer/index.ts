import * as v from 'valibot';
import { isBallotEvent } from '../../../engine/ballot';
import type { Dealer } from '../../../engine/dealer';
import { ALLOWED, refuseFinally } from '../../../engine/result';
import { isTableEvent } from '../../../engine/table';
import type { Scrummy } from '../rules/referee';
import type { State } from '../rules/state';
import { nextAutomaticEntry } from './automatic';
import { casualMove } from './bots/casual';
import { expertMove } from './bots/expert';
import { coach } from './coach';
import type { ScrummyDeck } from './contract';
import { afterEvent, afterSeen, startHidden } from './hidden';
import { memoryOf } from './memory';
import { legalMoves } from './moves';
import { playMove } from './play';
import { MoveSchema, SecretSchema, SeenSchema } from './schemas';
import { viewOf } from './view';

function waitingFor({ table, proposal, ending }: State): number[] {
  return proposal || ending || table.stopped ? [] : [table.turn];
}

export const dealer: Dealer<Scrummy, ScrummyDeck> = {
  setup: v.object({}),
  seen: SeenSchema,
  secret: SecretSchema,
  move: MoveSchema,
  start: startHidden,
  next({ state, hidden }, { random }) {
    const entry = nextAutomaticEntry(state, hidden, random);
    return entry ? [entry] : [];
  },
  waitingFor: ({ state }) => waitingFor(state),
  moves: ({ state, hidden }, seat) => (waitingFor(state).includes(seat) ? legalMoves(state, hidden, seat) : []),
  isPrivate: () => true,
  play: playMove,
  admits({ hidden }, event) {
    if (event.type === 'joined' || event.type === 'turn-handed') {
      return hidden.phase === 'draw' ? ALLOWED : refuseFinally('finish-the-turn');
    }
    if (event.type === 'way-changed' && event.lighter) return refuseFinally('dealers-job');
    return isTableEvent(event) || isBallotEvent(event) || event.type === 'ruled'
      ? ALLOWED
      : refuseFinally('dealers-job');
  },
  apply({ state, hidden }, { event, seen, secret }, after) {
    const moved = seen ? afterSeen(hidden, after, seen, secret) : hidden;
    return event ? afterEvent(moved, state, event, after) : moved;
  },
  reveals: ({ event, seen }) => event?.type === 'rolled' || (seen !== undefined && seen.type !== 'took'),
  view: ({ state, hidden }, viewer) => viewOf(state, hidden, viewer),
  coach,
  bots: {
    memory: memoryOf,
    choose: (level, sight, random, character) =>
      level === 'expert' ? expertMove(sight) : casualMove(sight, random, character),
    vote: ({ proposal }) =>
      proposal?.play.type === 'melded' && proposal.play.meld.pattern !== 'invented' ? 'yes' : 'abstain',
  },
};
