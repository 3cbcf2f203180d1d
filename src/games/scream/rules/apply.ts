import { isBallotEvent } from '../../../engine/ballot';
import { applyTableEvent, isPresent, leftOf, present, type Seat, type TableEvent } from '../../../engine/table';
import type { AnyEvent, RoundScored } from './events';
import { campers, campersAfter, openRound, type Round, type State, seatAfter } from './state';

export function apply(state: State, event: AnyEvent): State {
  if (isBallotEvent(event)) return state;
  switch (event.type) {
    case 'turn-passed':
      return withTurn(inPlay(state, event.seat), event.to);
    case 'screamed': {
      const screamed = withRound(inPlay(state, event.seat), { screamer: event.seat });
      return withTurn(screamed, campersAfter(screamed, event.seat)[0] ?? null);
    }
    case 'exchanged':
    case 'turn-handed':
      return withTurn(inPlay(state, event.seat), event.seat);
    case 'challenged': {
      const { seat, challenger, claim, bluff } = event;
      const settled = { seat, challenger, claim, bluff };
      const challenges = [...state.challenges, settled];
      return withRound(withTurn({ ...inPlay(state, seat, challenger), challenges }, seat), { settled });
    }
    case 'round-ended':
      return withTurn(state, null);
    case 'round-scored':
      return afterRound(state, event);
    default:
      return afterTableEvent(state, event);
  }
}

function withRound(state: State, change: Partial<Round>): State {
  return { ...state, round: { ...state.round, ...change } };
}

/** Whoever the table lets act is in the round, even if they came late. */
function inPlay(state: State, ...seats: readonly Seat[]): State {
  const { phase, sittingOut } = state.round;
  return withRound(state, {
    phase: phase === 'dealing' ? 'playing' : phase,
    sittingOut: sittingOut.filter((seat) => !seats.includes(seat)),
  });
}

function withTurn(state: State, turn: Seat | null): State {
  if (turn === null) return withRound(state, { phase: 'counting', settled: null });
  return withRound({ ...state, table: { ...state.table, turn } }, { settled: null });
}

function afterRound(state: State, { screamer, campsites, starter }: RoundScored): State {
  const { table, round } = state;
  const missedBy = present(table).filter((seat) => !campsites.some((campsite) => campsite.seat === seat));
  const next = isPresent(table, starter) ? starter : leftOf(table, starter);
  const scored = [...state.scored, { starter: round.starter, screamer, campsites, missedBy }];
  return withTurn({ ...state, scored, round: openRound(next) }, next);
}

function afterTableEvent(before: State, event: TableEvent): State {
  const state = { ...before, table: applyTableEvent(before.table, event) };
  const { phase, newcomers, sittingOut } = state.round;
  switch (event.type) {
    case 'joined': {
      const scored = state.scored.map((round) => ({ ...round, missedBy: [...round.missedBy, event.seat] }));
      return withRound(
        { ...state, scored },
        {
          newcomers: [...newcomers, event.seat],
          sittingOut: phase === 'dealing' ? sittingOut : [...sittingOut, event.seat],
        },
      );
    }
    case 'left':
      if (campers(state).length === 0) return withStarter(state, leftOf(state.table, event.seat));
      if (before.table.turn !== event.seat) return state;
      return phase === 'dealing'
        ? withRound(state, { starter: state.table.turn })
        : withTurn(state, seatAfter(state, event.seat));
    default:
      return state;
  }
}

/** When all who were dealt in have left, the round starts afresh for those who were waiting. */
function withStarter(state: State, starter: Seat): State {
  return withTurn({ ...state, round: openRound(starter) }, starter);
}
