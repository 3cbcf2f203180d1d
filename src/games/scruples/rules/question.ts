import { updated } from '../../../engine/lists';
import { ALLOWED, type Checked, refuse, refuseFinally } from '../../../engine/result';
import { checkSeats, leftOf, othersFrom, type Seat } from '../../../engine/table';
import type { EventNamed } from './events';
import { withPrediction } from './facts';
import { lapAfter, lapLimitReached } from './laps';
import type { Reason } from './reasons';
import { hasFifth, isChallenge, type ScruplesState } from './state';

type QuestionEvent = EventNamed<'asked' | 'pleaded' | 'answered'>;

function pleaderOf({ stage }: ScruplesState): Seat | null {
  return stage.name === 'question' ? stage.pleader : null;
}

/** The seats that the asker may ask: everyone else, except a player who has just pleaded the Fifth. */
export function askableSeats(state: ScruplesState): Seat[] {
  return othersFrom(state.table, state.table.turn).filter((seat) => seat !== pleaderOf(state));
}

export function checkQuestion(state: ScruplesState, event: QuestionEvent): Checked<Reason> {
  const { table, stage } = state;
  const { asker, seat } = event;
  const seated = checkSeats(table, asker, seat);
  if (!seated.ok) return seated;
  if (asker === seat) return refuseFinally('asking-yourself');
  if (!state.handsKnown) return refuseFinally('hands-unknown');
  if (isChallenge(stage)) return refuse('challenge-under-way');
  if (lapLimitReached(state)) return refuse('laps-are-up');
  if (asker !== table.turn) return refuse('not-your-turn', { seat: table.turn });
  if (seat === pleaderOf(state)) return refuse('ask-someone-else', { seat });
  if (stage.name === 'question' && stage.seat !== null && (stage.seat !== seat || event.type === 'asked')) {
    return refuse('already-asked', { seat: stage.seat });
  }
  return event.type === 'pleaded' ? checkPlea(state, seat) : ALLOWED;
}

function checkPlea(state: ScruplesState, seat: Seat): Checked<Reason> {
  if (pleaderOf(state) !== null) return refuse('one-fifth-a-question', { seat });
  if (!hasFifth(state, seat)) return refuse('fifth-spent', { seat });
  return askableSeats(state).length < 2 ? refuse('nobody-else-to-ask') : ALLOWED;
}

export function applyQuestion(state: ScruplesState, event: QuestionEvent): ScruplesState {
  const { asker, seat } = event;
  const table = { ...state.table, turn: asker };
  switch (event.type) {
    case 'asked':
      return { ...state, table, stage: { name: 'question', asker, seat, pleader: pleaderOf(state) } };
    case 'pleaded':
      return { ...withFifth(state, seat, true), table, stage: { name: 'question', asker, seat: null, pleader: seat } };
    case 'answered':
      return applyAnswer(state, event);
  }
}

function applyAnswer(state: ScruplesState, { asker, seat, matched }: EventNamed<'answered'>): ScruplesState {
  const turn = leftOf(state.table, asker);
  return {
    ...state,
    table: { ...state.table, turn },
    lap: lapAfter(state, asker, turn),
    hands: matched ? updated(state.hands, asker, (cards) => Math.max(0, cards - 1)) : state.hands,
    stage: { name: 'answer', asker, seat, matched, askerDeclined: false, caller: null },
    facts: { ...state.facts, predictions: withPrediction(state.facts.predictions, asker, seat, matched) },
  };
}

export function withFifth(state: ScruplesState, seat: Seat, spent: boolean): ScruplesState {
  const marked = (seats: readonly Seat[]): Seat[] => [
    ...seats.filter((other) => other !== seat),
    ...(spent ? [seat] : []),
  ];
  const { facts, fifthsSpent } = state;
  return { ...state, fifthsSpent: marked(fifthsSpent), facts: { ...facts, fifths: marked(facts.fifths) } };
}
