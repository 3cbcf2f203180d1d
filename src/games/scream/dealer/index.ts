import type { Dealer, Entry, World } from '../../../engine/dealer';
import { shuffle } from '../../../engine/random';
import { ALLOWED, ok, type Result, refuseFinally } from '../../../engine/result';
import { deckFor } from '../rules/cards';
import type { AnyEvent } from '../rules/events';
import type { Scream } from '../rules/referee';
import { roundScored } from '../rules/round';
import { campers, dealerOf, turnPassed } from '../rules/state';
import { chooseMove } from './bots/choose';
import { type Memory, memoryOf } from './bots/memory';
import { campsiteOf, deal as dealCards, faceOf, setAside } from './cards';
import { announced, holds } from './claims';
import { type Move, MoveSchema, SecretSchema, type Seen, SeenSchema } from './deeds';
import { advance, stopWaitingFor } from './flow';
import { movesOf, refusalOf, waitingFor } from './offers';
import { isWorthTelling, report } from './report';
import { type Setup, SetupSchema } from './setup';
import { type Hidden, type ScreamDeal, stepOf } from './steps';
import { isPrivate, type View, viewOf } from './view';

export interface ScreamDeck {
  readonly setup: Setup;
  readonly hidden: Hidden;
  readonly seen: Seen;
  readonly secret: readonly number[];
  readonly move: Move;
  readonly view: View;
  readonly memory: Memory;
}

type ScreamEntry = Entry<Scream, ScreamDeck>;

const RECENT_DEEDS = 6;
const BETWEEN_TURNS = { steps: [], fresh: null, pinned: null } as const;
const NO_ROUND = { ...BETWEEN_TURNS, cards: dealCards([], []), idleTurns: 0, kept: [], recent: [] } as const;

function next(deal: ScreamDeal, { random }: World): ScreamEntry[] {
  const { state, hidden } = deal;
  const { cards } = hidden;
  const seats = campers(state);
  // Someone who joins before the first turn is over is dealt in by dealing again.
  if (seats.some((seat) => !cards.seats.includes(seat))) {
    const seen: Seen = { seat: dealerOf(state), deed: { type: 'deal', seats }, cards: [] };
    return [{ seen, secret: shuffle(deckFor(seats.length), random) }];
  }
  const step = stepOf(deal);
  switch (step.kind) {
    case 'turn':
      if (state.round.phase === 'counting') return [{ seen: report(deal, step.seat, { type: 'showdown' }) }];
      return cards.deck.length === 0 ? [{ event: { type: 'round-ended', cause: 'deck' } }] : [];
    case 'challenge': {
      const { claim, caller: challenger } = step;
      if (challenger === null || step.undecided.length > 0) return [];
      const values = claim.cards.map((card) => faceOf(cards, card));
      const verdict = { challenger, bluff: !holds(claim, values) };
      return [
        { event: { type: 'challenged', seat: claim.seat, claim: announced(claim), ...verdict } },
        { seen: report(deal, claim.seat, { type: 'turn-up', ...verdict }) },
      ];
    }
    case 'carry-out':
      return [{ seen: report(deal, step.claim.seat, { type: step.kind }) }];
    case 'penalty':
    case 'lapse':
      return [{ seen: report(deal, step.seat, { type: step.kind }) }];
    case 'turn-over':
      return [{ event: turnPassed(state) }];
    case 'showdown': {
      if (step.waiting.length > 0) return [];
      const counted = seats.map((seat) => ({ seat, cards: campsiteOf(cards, seat).map((id) => faceOf(cards, id)) }));
      return [{ event: roundScored(state, counted, state.round.screamer) }];
    }
    default:
      return [];
  }
}

function admits(deal: ScreamDeal, event: AnyEvent): Result<void> {
  const { kind } = stepOf(deal);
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

function afterDeed(deal: ScreamDeal, seen: Seen, secret: readonly number[]): Hidden {
  const { seat, deed } = seen;
  const hidden: Hidden =
    deed.type === 'deal'
      ? {
          ...deal.hidden,
          ...NO_ROUND,
          cards: dealCards(secret, deed.seats),
          steps: [{ kind: 'arrange', waiting: deed.seats }],
        }
      : advance(deal, seat, deed);
  return isWorthTelling(seen) ? { ...hidden, recent: [...hidden.recent, seen].slice(-RECENT_DEEDS) } : hidden;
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

function reveals({ seen }: ScreamEntry): boolean {
  if (seen?.deed.type === 'confirm') return seen.about === 'peek' || seen.about === 'look';
  const showing = ['deal', 'draw', 'discard', 'act', 'turn-up', 'penalty', 'carry-out', 'showdown'];
  return seen !== undefined && showing.includes(seen.deed.type);
}

export const dealer: Dealer<Scream, ScreamDeck> = {
  setup: SetupSchema,
  seen: SeenSchema,
  secret: SecretSchema,
  move: MoveSchema,
  bots: { memory: memoryOf, choose: chooseMove },
  start: (_state, setup) => ({ ...NO_ROUND, setup, pastClaims: [] }),
  next,
  waitingFor,
  moves: movesOf,
  isPrivate,
  play(deal, seat, move) {
    const refusal = refusalOf(deal, seat, move);
    if (refusal) return refusal;
    const seen = report(deal, seat, move);
    return ok(move.type === 'scream' ? [{ seen }, { event: { type: 'screamed', seat } }] : [{ seen }]);
  },
  admits,
  apply(before, { event, seen, secret = [] }) {
    const hidden = seen ? afterDeed(before, seen, secret) : before.hidden;
    return event ? afterEvent(hidden, event) : hidden;
  },
  reveals,
  view: viewOf,
};
