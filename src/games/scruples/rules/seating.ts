import { type Checked, refuse } from '../../../engine/result';
import { applyTableEvent, checkTableEvent, type Seat, type TableEvent } from '../../../engine/table';
import { stopFollowingTurns } from './challenges-only';
import { lapAfter } from './laps';
import type { Reason } from './reasons';
import { SEATS } from './seats';
import { BETWEEN_TURNS, isChallenge, type ScruplesState, type Stage } from './state';

export function checkSeating({ table, stage, handsKnown }: ScruplesState, event: TableEvent): Checked<Reason> {
  const checked = checkTableEvent(table, event, SEATS);
  if (!checked.ok || event.type === 'abandoned' || event.type === 'reseated' || event.type === 'way-changed') {
    return checked;
  }
  if (event.type === 'ended-early') return handsKnown ? checked : refuse('hands-unknown');
  if (isChallenge(stage)) return refuse('challenge-under-way');
  return stage.name === 'question' && event.type !== 'turn-handed' ? refuse('question-under-way') : checked;
}

export function applySeating(state: ScruplesState, event: TableEvent): ScruplesState {
  const table = applyTableEvent(state.table, event);
  const lap = table.turn === state.table.turn ? state.lap : lapAfter(state, state.table.turn, table.turn);
  switch (event.type) {
    case 'joined':
      // Someone who comes back is dealt in like a newcomer, and keeps only their part of `facts`.
      return {
        ...state,
        table,
        hands: state.hands.toSpliced(event.seat, 1, state.options.handSize),
        fifthsSpent: state.fifthsSpent.filter((seat) => seat !== event.seat),
      };
    case 'left':
      return { ...state, table, lap, stage: stageWithout(state.stage, event.seat) };
    case 'turn-handed':
      // Before the first answer, handing the turn on only chooses another starter.
      return state.facts.predictions.length === 0
        ? { ...state, table, starter: event.seat, stage: BETWEEN_TURNS }
        : { ...state, table, lap, stage: BETWEEN_TURNS };
    case 'way-changed':
      return event.lighter ? stopFollowingTurns({ ...state, table }) : { ...state, table };
    case 'reseated':
    case 'ended-early':
    case 'abandoned':
      return { ...state, table };
  }
}

/** Cancels a question or a challenge that needs the player who left, and takes them out of a vote. */
function stageWithout(stage: Stage, leaver: Seat): Stage {
  if (isChallenge(stage) && [stage.challenger, stage.defendant].includes(leaver)) return BETWEEN_TURNS;
  switch (stage.name) {
    case 'question':
      return BETWEEN_TURNS;
    case 'answer':
      return stage.seat === leaver
        ? BETWEEN_TURNS
        : { ...stage, caller: stage.caller === leaver ? null : stage.caller };
    case 'vote': {
      const staying = (seats: readonly Seat[]): Seat[] => seats.filter((seat) => seat !== leaver);
      return { ...stage, ballot: { voters: staying(stage.ballot.voters), cast: staying(stage.ballot.cast) } };
    }
    default:
      return stage;
  }
}
