import * as v from 'valibot';
import { isBallotEvent } from '../../../engine/ballot';
import { sum } from '../../../engine/lists';
import { ALLOWED, type Checked, refuse, refuseFinally, worstRefusal } from '../../../engine/result';
import { checkSeats, checkTableEvent, type Seat } from '../../../engine/table';
import { SEATS } from './cards';
import { type AnyEvent, type CampsiteCounted, EventSchema, HIGHEST_SUM, type RoundScored } from './events';
import { judgeExchange } from './exchange';
import type { RefereeReason } from './reasons';
import { roundScored } from './round';
import { type State, seatAfter, seatsInRound } from './state';

export function check(state: State, event: AnyEvent): Checked<RefereeReason> {
  if (isBallotEvent(event)) return refuseFinally('no-vote');
  switch (event.type) {
    case 'turn-passed':
      return worstRefusal(
        checkInPlay(state, event.seat),
        event.seat === state.table.turn && event.to === seatAfter(state, event.seat)
          ? ALLOWED
          : refuseFinally('out-of-turn', { seat: state.table.turn }),
      );
    case 'screamed':
      return worstRefusal(checkInPlay(state, event.seat), checkFirstScream(state));
    case 'exchanged':
      if (event.cards.length === 0 || !v.is(EventSchema, event)) return refuseFinally('no-such-card');
      return worstRefusal(
        checkMayPlay(state, event.seat),
        judgeExchange(event.cards) === 'illegal' ? refuse('face-up-cards-differ') : ALLOWED,
      );
    case 'challenged':
      return event.seat === event.challenger
        ? refuseFinally('own-claim', { seat: event.seat })
        : worstRefusal(checkMayPlay(state, event.seat), checkInPlay(state, event.challenger));
    case 'round-ended':
      return state.round.phase === 'counting' ? refuseFinally('round-over') : ALLOWED;
    case 'campsite-counted':
      return checkCount(state, event);
    case 'round-scored':
      return checkScores(state, event);
    case 'turn-handed':
      return checkMayPlay(state, event.seat);
    default:
      return checkTableEvent(state.table, event, SEATS);
  }
}

function checkMayPlay(state: State, seat: Seat): Checked<RefereeReason> {
  const hasScreamed = seat === state.round.screamer;
  return worstRefusal(checkInPlay(state, seat), hasScreamed ? refuse('screamer-has-no-turn', { seat }) : ALLOWED);
}

function checkInPlay({ table, round }: State, seat: Seat): Checked<RefereeReason> {
  return worstRefusal(
    checkSeats(table, seat),
    round.phase === 'counting' ? refuseFinally('round-over') : ALLOWED,
    round.sittingOut.includes(seat) ? refuse('sitting-out', { seat }) : ALLOWED,
  );
}

function checkFirstScream({ round }: State): Checked<RefereeReason> {
  return round.screamer === null ? ALLOWED : refuse('already-screamed', { seat: round.screamer });
}

function checkCount({ table, round }: State, event: CampsiteCounted): Checked<RefereeReason> {
  if (round.phase !== 'counting') return refuseFinally('round-in-play');
  if (!v.is(EventSchema, event) || event.sum > HIGHEST_SUM) return refuseFinally('no-such-card');
  return event.cards && sum(event.cards) !== event.sum ? refuseFinally('wrong-sum') : checkSeats(table, event.seat);
}

function checkScores(state: State, event: RoundScored): Checked<RefereeReason> {
  const { campsites, screamer } = event;
  if (!v.is(EventSchema, event) || campsites.some(({ sum }) => sum > HIGHEST_SUM)) return refuseFinally('no-such-card');
  const seats = campsites.map(({ seat }) => seat);
  const missing = seatsInRound(state).find((seat) => !seats.includes(seat) && !state.round.newcomers.includes(seat));
  if (missing !== undefined || seats.length === 0) return refuseFinally('campsite-missing', { seat: missing });
  if (screamer !== null && !state.table.order.includes(screamer)) return refuseFinally('no-such-seat');
  const counted = campsites.map(({ seat, cards, sum }) => (cards ? { seat, cards } : { seat, sum }));
  const expected = roundScored(state, counted, screamer).campsites;
  const addsUp =
    new Set(seats).size === seats.length &&
    campsites.every(({ sum, score }, index) => sum === expected[index]?.sum && score === expected[index].score);
  return worstRefusal(checkSeats(state.table, ...seats, event.starter), addsUp ? ALLOWED : refuseFinally('wrong-sum'));
}
