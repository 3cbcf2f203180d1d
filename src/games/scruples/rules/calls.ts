import { type Clock, startClock } from '../../../engine/clock';
import type { Call } from '../../../engine/referee';
import { ALLOWED, type Checked, refuse, refuseFinally } from '../../../engine/result';
import { checkSeats, isPresent, othersFrom, type Seat } from '../../../engine/table';
import type { EventNamed, ScruplesEvent } from './events';
import type { Reason } from './reasons';
import { type Answer, isChallenge, isSpeech, type Scruples, type ScruplesState, type Speech, speakerOf } from './state';
import { checkParties, type Parties } from './verdict';

export function speakingClock({ options }: ScruplesState, now: number): Clock | null {
  return options.seconds === null ? null : startClock(options.seconds, now);
}

/** Who may challenge the last answer, the asker first. */
export function challengers({ stage, table, hands }: ScruplesState): Seat[] {
  if (stage.name !== 'answer') return [];
  return [stage.asker, ...othersFrom(table, stage.asker)].filter(
    (challenger) => isPresent(table, challenger) && checkParties(hands, { challenger, defendant: stage.seat }).ok,
  );
}

export function askerIsDeciding(state: ScruplesState, answer: Answer): boolean {
  return !answer.askerDeclined && challengers(state).includes(answer.asker);
}

export function checkChallenged(state: ScruplesState, event: EventNamed<'challenged'>): Checked<Reason> {
  const { stage } = state;
  const { challenger, defendant } = event;
  const allowed = checkCanChallenge(state, event);
  if (!allowed.ok || event.catchingUp || !state.handsKnown) return allowed;
  if (stage.name !== 'answer' || stage.seat !== defendant) return refuse('no-answer', { seat: defendant });
  if (askerIsDeciding(state, stage)) {
    return challenger === stage.asker ? ALLOWED : refuse('asker-first', { seat: stage.asker });
  }
  return stage.caller === null || stage.caller === challenger
    ? ALLOWED
    : refuse('called-first', { seat: stage.caller });
}

function checkCanChallenge(state: ScruplesState, parties: Parties): Checked<Reason> {
  const { table, stage, hands, handsKnown } = state;
  const seated = checkSeats(table, parties.challenger, parties.defendant);
  if (!seated.ok) return seated;
  if (isChallenge(stage)) return refuseFinally('challenge-under-way');
  const checked = checkParties(hands, parties);
  return !checked.ok && checked.reason === 'last-card' && !handsKnown ? ALLOWED : checked;
}

export function checkCall(state: ScruplesState, event: EventNamed<'called' | 'asker-declined'>): Checked<Reason> {
  const { stage } = state;
  if (stage.name !== 'answer' || !askerIsDeciding(state, stage)) return refuseFinally('too-late');
  if ((event.seat === stage.asker) !== (event.type === 'asker-declined')) return refuseFinally('out-of-order');
  if (event.type === 'asker-declined') return ALLOWED;
  if (stage.caller !== null) return refuseFinally('called-first', { seat: stage.caller });
  return checkCanChallenge(state, { challenger: event.seat, defendant: stage.seat });
}

/** The events that start a challenge. If the challenger is not the asker, they also record that the asker declined. */
export function challengeBy(state: ScruplesState, answer: Answer, challenger: Seat, now: number): ScruplesEvent[] {
  const challenged = {
    type: 'challenged',
    challenger,
    defendant: answer.seat,
    clock: speakingClock(state, now),
  } as const;
  return challenger !== answer.asker && askerIsDeciding(state, answer)
    ? [{ type: 'asker-declined', seat: answer.asker }, challenged]
    : [challenged];
}

/** The event that ends a speech: the defence follows the accusation, and the vote follows the defence. */
export function afterSpeech(state: ScruplesState, speech: Speech, now: number): ScruplesEvent {
  return speech.name === 'accusation'
    ? { type: 'defence-opened', clock: speakingClock(state, now) }
    : { type: 'vote-opened' };
}

/** The buttons on a seat's own phone. A call made while the asker is deciding becomes a challenge if the asker declines. */
export function availableCalls(state: ScruplesState, seat: Seat, now: number): Call<Scruples>[] {
  const { stage } = state;
  if (isSpeech(stage))
    return speakerOf(stage) === seat ? [{ id: 'end-speech', events: [afterSpeech(state, stage, now)] }] : [];
  if (stage.name !== 'answer' || !challengers(state).includes(seat)) return [];
  const challenge = { id: 'challenge', events: challengeBy(state, stage, seat, now) };
  if (!askerIsDeciding(state, stage)) return seat === stage.asker || (stage.caller ?? seat) !== seat ? [] : [challenge];
  if (seat !== stage.asker)
    return stage.caller === null ? [{ id: 'challenge', events: [{ type: 'called', seat }] }] : [];
  const declining: ScruplesEvent[] =
    stage.caller === null ? [{ type: 'asker-declined', seat }] : challengeBy(state, stage, stage.caller, now);
  return [challenge, { id: 'let-stand', events: declining }];
}
