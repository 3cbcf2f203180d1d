import type { Dealer, Entry, World } from '../../../engine/dealer';
import { shuffle } from '../../../engine/random';
import { ALLOWED, type Checked, ok, refuseFinally } from '../../../engine/result';
import { deckFor } from '../rules/cards';
import type { AnyEvent } from '../rules/events';
import type { DealerReason } from '../rules/reasons';
import type { Scream } from '../rules/referee';
import { roundScored } from '../rules/round';
import { dealerOf, seatsInRound, turnPassed } from '../rules/state';
import { advance, stopWaitingFor } from './advance';
import { chooseMove, obviousMove } from './bots/choose';
import { type Memory, memoryOf } from './bots/memory';
import { campsiteOf, cardValue, deal as dealCards, isDealtIn, setAside } from './cards';
import { claimKindOf, isClaimTrue } from './claims';
import { coach } from './coach';
import type { Choice } from './coach/choices';
import { checkMove, movesOf, waitingFor } from './legal-moves';
import { type Move, MoveSchema, SecretSchema, type Seen, SeenSchema } from './moves';
import { asSeen, isListedAsRecent } from './seen';
import { type Setup, SetupSchema } from './setup';
import { type Hidden, type ScreamDealerState, stageOf } from './stages';
import { hasSecret, isPrivate, type View, viewOf } from './view';

export interface ScreamDeck {
  readonly setup: Setup;
  readonly hidden: Hidden;
  readonly seen: Seen;
  readonly secret: readonly number[];
  readonly move: Move;
  readonly view: View;
  readonly memory: Memory;
  readonly choice: Choice;
  readonly coachView: View;
}

type ScreamEntry = Entry<Scream, ScreamDeck>;

const RECENT_MOVES = 6;
const BETWEEN_TURNS = { stages: [], newCard: null, pinned: null } as const;
const NO_ROUND = { ...BETWEEN_TURNS, cards: dealCards([], []), idleTurns: 0, kept: [], recent: [] } as const;

function next(deal: ScreamDealerState, { random }: World): ScreamEntry[] {
  const { state, hidden } = deal;
  const { cards } = hidden;
  const seats = seatsInRound(state);
  // Someone who joins before the first turn is over is dealt in by dealing again.
  if (seats.some((seat) => !isDealtIn(cards, seat))) {
    const seen: Seen = { seat: dealerOf(state), deed: { type: 'deal', seats }, cards: [] };
    return [{ seen, secret: shuffle(deckFor(seats.length, state.options.sets), random) }];
  }
  const stage = stageOf(deal);
  switch (stage.kind) {
    case 'turn':
      if (state.round.phase === 'counting') return [{ seen: asSeen(deal, stage.seat, { type: 'showdown' }) }];
      return cards.deck.length === 0 ? [{ event: { type: 'round-ended', cause: 'deck' } }] : [];
    case 'challenge': {
      const { claim, challenger } = stage;
      if (challenger === null || stage.undecided.length > 0) return [];
      const values = claim.cards.map((card) => cardValue(cards, card));
      const verdict = { challenger, bluff: !isClaimTrue(claim, values) };
      return [
        { event: { type: 'challenged', seat: claim.seat, claim: claimKindOf(claim), ...verdict } },
        { seen: asSeen(deal, claim.seat, { type: 'turn-up', ...verdict }) },
      ];
    }
    case 'carry-out':
      return [{ seen: asSeen(deal, stage.claim.seat, { type: stage.kind }) }];
    case 'penalty':
    case 'lapse':
      return [{ seen: asSeen(deal, stage.seat, { type: stage.kind }) }];
    case 'turn-over':
      return [{ event: turnPassed(state) }];
    case 'showdown': {
      if (stage.waiting.length > 0) return [];
      const counted = seats.map((seat) => ({ seat, cards: campsiteOf(cards, seat).map((id) => cardValue(cards, id)) }));
      return [{ event: roundScored(state, counted, state.round.screamer) }];
    }
    default:
      return [];
  }
}

function admits(deal: ScreamDealerState, event: AnyEvent): Checked<DealerReason> {
  const { kind } = stageOf(deal);
  switch (event.type) {
    case 'joined':
    case 'ended-early':
    case 'abandoned':
      return ALLOWED;
    case 'turn-handed':
      if (deal.state.round.sittingOut.includes(event.seat)) return refuseFinally('sitting-out', { seat: event.seat });
      return kind === 'turn' || kind === 'arrange' ? ALLOWED : refuseFinally('mid-turn');
    case 'left':
      return kind === 'turn' || kind === 'arrange' || kind === 'showdown' ? ALLOWED : refuseFinally('mid-turn');
    default:
      return refuseFinally('dealer-does-that');
  }
}

function afterMove(deal: ScreamDealerState, seen: Seen, secret: readonly number[]): Hidden {
  const { seat, deed } = seen;
  const hidden: Hidden =
    deed.type === 'deal'
      ? {
          ...deal.hidden,
          ...NO_ROUND,
          cards: dealCards(secret, deed.seats),
          stages: [{ kind: 'arrange', waiting: deed.seats }],
        }
      : advance(deal, seat, deed);
  return isListedAsRecent(seen) ? { ...hidden, recent: [...hidden.recent, seen].slice(-RECENT_MOVES) } : hidden;
}

function afterEvent(hidden: Hidden, event: AnyEvent): Hidden {
  switch (event.type) {
    case 'turn-passed':
      return { ...hidden, ...BETWEEN_TURNS };
    case 'screamed':
      return { ...hidden, idleTurns: hidden.idleTurns + 1 };
    case 'round-scored':
      return { ...hidden, ...NO_ROUND };
    case 'left':
      return stopWaitingFor({ ...hidden, cards: setAside(hidden.cards, event.seat) }, event.seat);
    default:
      return hidden;
  }
}

/** A move that ends a look counts as well as one that begins it: undoing it would give a second look. */
function reveals({ seen }: ScreamEntry): boolean {
  if (!seen) return false;
  const { deed, about } = seen;
  switch (deed.type) {
    case 'confirm':
      return about === 'peek' || about === 'look' || about === 'scout';
    case 'place':
      return about === 'penalty' || about === 'caught';
    case 'ready':
      return about !== 'showdown';
    default:
      return ['deal', 'draw', 'discard', 'act', 'turn-up', 'penalty', 'carry-out', 'showdown'].includes(deed.type);
  }
}

function countsOf({ scored }: Scream['state']): Record<string, number> {
  return { rounds: scored.length, screams: scored.filter(({ screamer }) => screamer !== null).length };
}

export const dealer: Dealer<Scream, ScreamDeck> = {
  setup: SetupSchema,
  seen: SeenSchema,
  secret: SecretSchema,
  move: MoveSchema,
  bots: { memory: memoryOf, choose: chooseMove, obviousMove, countsOf },
  coach,
  start: (_state, setup) => ({ ...NO_ROUND, setup, pastClaims: [] }),
  next,
  waitingFor,
  moves: movesOf,
  isPrivate,
  hasSecret,
  play(deal, seat, move) {
    const checked = checkMove(deal, seat, move);
    if (!checked.ok) return checked;
    const seen = asSeen(deal, seat, move);
    return ok(move.type === 'scream' ? [{ seen }, { event: { type: 'screamed', seat } }] : [{ seen }]);
  },
  admits,
  apply(before, { event, seen, secret = [] }) {
    const hidden = seen ? afterMove(before, seen, secret) : before.hidden;
    return event ? afterEvent(hidden, event) : hidden;
  },
  reveals,
  view: viewOf,
};
