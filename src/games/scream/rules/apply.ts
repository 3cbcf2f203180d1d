import { isBallotEvent } from '../../../engine/ballot';
import { applyTableEvent, isPresent, leftOf, present, type Seat, type TableEvent } from '../../../engine/table';
import type { AnyEvent, RoundScored } from './events';
import { scoreIn } from './round';
import { newRound, opponentsOf, type Round, type State, seatAfter, seatsInRound } from './state';

export function apply(state: State, event: AnyEvent): State {
  if (isBallotEvent(event)) return state;
  switch (event.type) {
    case 'turn-passed':
      return withTurn(inPlay(state, event.seat), event.to);
    case 'screamed': {
      const screamed = withRound(inPlay(state, event.seat), { screamer: event.seat });
      return withTurn(screamed, opponentsOf(screamed, event.seat)[0] ?? null);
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
    case 'campsite-counted':
      return withRound(state, { counted: [...state.round.counted.filter(({ seat }) => seat !== event.seat), event] });
    case 'round-scored':
      return afterRound(state, event);
    default:
      return afterTableEvent(state, event);
  }
}

function withRound(state: State, change: Partial<Round>): State {
  return { ...state, round: { ...state.round, ...change } };
}

/** Marks the round as begun. A late joiner whom the table allows to act stops sitting out. */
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
  const lighter = table.lighter || round.wayChanged;
  const scored = [...state.scored, { starter: round.starter, screamer, campsites, missedBy, lighter }];
  return withTurn({ ...state, scored, round: newRound(next) }, next);
}

function afterTableEvent(before: State, event: TableEvent): State {
  const state = { ...before, table: applyTableEvent(before.table, event) };
  const { phase, newcomers, sittingOut } = state.round;
  switch (event.type) {
    case 'joined': {
      const scored = state.scored.map((round) =>
        scoreIn(round, event.seat) === null ? { ...round, missedBy: [...round.missedBy, event.seat] } : round,
      );
      return withRound(
        { ...state, scored },
        {
          newcomers: [...newcomers, event.seat],
          sittingOut: phase === 'dealing' ? sittingOut : [...sittingOut, event.seat],
        },
      );
    }
    case 'left':
      if (seatsInRound(state).length === 0) return withRoundRestarted(state, leftOf(state.table, event.seat));
      if (before.table.turn !== event.seat) return state;
      return phase === 'dealing'
        ? withRound(state, { starter: state.table.turn })
        : withTurn(state, seatAfter(state, event.seat));
    case 'way-changed':
      return phase === 'dealing' ? state : withRound(state, { wayChanged: true });
    default:
      return state;
  }
}

/** When all who were dealt in have left, the round starts afresh for those who were waiting. */
function withRoundRestarted(state: State, starter: Seat): State {
  return withTurn({ ...state, round: newRound(starter) }, starter);
}
