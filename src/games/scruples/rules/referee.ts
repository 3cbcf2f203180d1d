import { checkBallotEvent } from '../../../engine/ballot';
import { updated } from '../../../engine/lists';
import { placesAt } from '../../../engine/places';
import type { Outcome, Referee, TurnStatus } from '../../../engine/referee';
import { ALLOWED, type Checked, refuseFinally } from '../../../engine/result';
import { checkSeats, isTableEvent, present, type Seat } from '../../../engine/table';
import { availableCalls, checkCall, checkChallenged } from './calls';
import { applySettlement, checkSettlement, countedVoters, settlementOf, stageAfter } from './challenge';
import { cardsLeft, checkNamedWinner, followTurnsAgain, placesByName } from './challenges-only';
import { EventSchema, type ScruplesEvent } from './events';
import type { Facts } from './facts';
import { lapLimitReached } from './laps';
import { OptionsSchema } from './options';
import { ownTurn } from './own-turn';
import { applyQuestion, checkQuestion, withFifth } from './question';
import type { Reason } from './reasons';
import { applySeating, checkSeating } from './seating';
import {
  BETWEEN_TURNS,
  isChallenge,
  isSpeech,
  type Scruples,
  type ScruplesState,
  speakerOf,
  startState,
} from './state';
import { checkVoteTotals } from './verdict';

function check(state: ScruplesState, event: ScruplesEvent): Checked<Reason> {
  if (isTableEvent(event)) return checkSeating(state, event);
  const { stage } = state;
  const countsChips = stage.name === 'vote' || (stage.name === 'count' && !stage.sides);
  const onlyIf = (allowed: boolean): Checked<Reason> => (allowed ? ALLOWED : refuseFinally('out-of-order'));
  switch (event.type) {
    case 'asked':
    case 'pleaded':
    case 'answered':
      return checkQuestion(state, event);
    case 'question-withdrawn':
      return onlyIf(stage.name === 'question');
    case 'called':
    case 'asker-declined':
      return checkCall(state, event);
    case 'answer-accepted':
      return onlyIf(stage.name === 'answer');
    case 'challenged':
      return checkChallenged(state, event);
    case 'clock-set':
      return onlyIf(isSpeech(stage) && stage.clock !== null);
    case 'defence-opened':
      return onlyIf(stage.name === 'accusation');
    case 'vote-opened':
      // The vote is opened again when the players change who is away.
      return onlyIf(stage.name === 'defence' || countsChips);
    case 'ballot-chosen':
      return onlyIf(stage.name === 'vote' && !stage.byBallot);
    case 'vote-cast':
    case 'voter-excused':
    case 'votes-revealed':
      return checkBallotEvent(turnStatus(state).ballot, event);
    case 'chips-counted':
      return countsChips ? checkVoteTotals(event, countedVoters(state).length) : refuseFinally('no-vote');
    case 'challenge-settled':
      return checkSettlement(state, event);
    case 'challenge-dropped':
      return onlyIf(isChallenge(stage));
    case 'hand-set':
    case 'fifth-set':
      return checkSeats(state.table, event.seat);
    case 'caught-up':
      return onlyIf(!state.handsKnown && !state.table.lighter);
    case 'winner-named':
      return checkNamedWinner(state, event);
  }
}

function advance(state: ScruplesState, event: ScruplesEvent): ScruplesState {
  const { stage } = state;
  // A verdict that the table has been shown stands, even if the match ends before anyone taps Done.
  if (event.type === 'ended-early' && stage.name === 'count')
    return applySeating(applySettlement(state, settlementOf(stage)), event);
  if (isTableEvent(event)) return applySeating(state, event);
  switch (event.type) {
    case 'asked':
    case 'pleaded':
    case 'answered':
      return applyQuestion(state, event);
    case 'question-withdrawn':
    case 'answer-accepted':
    case 'challenge-dropped':
      return { ...state, stage: BETWEEN_TURNS };
    case 'called':
      return stage.name === 'answer' ? { ...state, stage: { ...stage, caller: event.seat } } : state;
    case 'asker-declined':
      return stage.name === 'answer' ? { ...state, stage: { ...stage, askerDeclined: true } } : state;
    case 'challenged': {
      const { challenger, defendant, clock } = event;
      return { ...state, stage: { name: 'accusation', challenger, defendant, clock } };
    }
    case 'challenge-settled':
      return applySettlement(state, event);
    case 'hand-set':
      return { ...state, hands: updated(state.hands, event.seat, () => event.cards) };
    case 'fifth-set':
      return withFifth(state, event.seat, event.spent);
    case 'caught-up':
      return followTurnsAgain(state, event.lap);
    case 'winner-named':
      return { ...state, namedWinner: { seat: event.seat, cards: event.cards } };
    default:
      return { ...state, stage: stageAfter(state, event) };
  }
}

function apply(before: ScruplesState, event: ScruplesEvent): ScruplesState {
  const state = advance(before, event);
  const out = present(state.table).filter((seat) => state.hands[seat] === 0);
  return { ...state, firstOut: out.find((seat) => seat === before.firstOut) ?? out[0] ?? null };
}

/** Under a limit of laps, the very last answer can still be challenged. */
function outcome(state: ScruplesState): Outcome<Facts> | null {
  const { table, hands, firstOut, stage, facts } = state;
  if (!state.handsKnown) return table.stopped || state.namedWinner ? { places: placesByName(state), facts } : null;
  if (!table.stopped && firstOut === null && !(lapLimitReached(state) && stage.name === 'between-turns')) return null;
  return { places: placesAt(table, (seat) => [hands[seat] ?? 0, seat === firstOut ? 0 : 1]), facts };
}

function activeSeat({ stage, table, handsKnown }: ScruplesState): Seat | null {
  if (isSpeech(stage)) return speakerOf(stage);
  if (stage.name === 'vote' || stage.name === 'count' || !handsKnown) return null;
  return stage.name === 'question' ? (stage.seat ?? stage.asker) : table.turn;
}

function turnStatus(state: ScruplesState): TurnStatus {
  const { stage } = state;
  return {
    turn: activeSeat(state),
    clock: isSpeech(stage) ? stage.clock : null,
    ballot: stage.name === 'vote' ? stage.ballot : null,
  };
}

export const referee: Referee<Scruples> = {
  options: OptionsSchema,
  event: EventSchema,
  start: startState,
  check,
  apply,
  scores: cardsLeft,
  outcome,
  turnStatus,
  // Lap 0 says that laps are not being counted.
  progress: ({ lap, options, handsKnown }) => ({ reached: handsKnown ? Math.min(lap, options.laps ?? lap) : 0 }),
  calls: availableCalls,
  ownTurn,
};
