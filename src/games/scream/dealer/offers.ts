import { type Refused, refuseFinally } from '../../../engine/result';
import type { Seat } from '../../../engine/table';
import { MOST_CARDS_TO_SCREAM } from '../rules/cards';
import { campers, campersAfter, type State } from '../rules/state';
import { campsiteOf, discard, faceOf } from './cards';
import type { Move } from './deeds';
import { actionOf } from './setup';
import { type Choice, type Placing, type ScreamDeal, stepOf } from './steps';
import { canAct, nameable, PICKS, targetsOf } from './targets';

const IDLE_TURNS_EACH = 3;

export function waitingFor(deal: ScreamDeal): readonly Seat[] {
  const step = stepOf(deal);
  switch (step.kind) {
    case 'arrange':
    case 'showdown':
      return step.waiting;
    case 'challenge':
      return step.undecided;
    case 'turn':
      return deal.hidden.cards.seats.length > 0 ? [step.seat] : [];
    case 'choose':
    case 'look':
    case 'place':
      return [step.seat];
    default:
      return [];
  }
}

export function movesOf(deal: ScreamDeal, seat: Seat): Move[] {
  if (!waitingFor(deal).includes(seat)) return [];
  const step = stepOf(deal);
  switch (step.kind) {
    case 'arrange': {
      const own = campsiteOf(deal.hidden.cards, seat);
      const moves: Move[] = [{ type: 'ready' }];
      for (const card of own) for (const other of own) if (card < other) moves.push({ type: 'trade', card, other });
      return moves;
    }
    case 'turn':
      return (['draw', 'take', 'scream'] as const).filter((type) => !barTo(deal, seat, type)).map((type) => ({ type }));
    case 'choose':
      return [...endings(deal, step), ...picks(deal, step)];
    case 'challenge':
      return [{ type: 'pass' }, { type: 'challenge' }];
    case 'place':
      return recipients(deal.state, step).flatMap((to): Move[] => [
        { type: 'place', to, end: 'left' },
        { type: 'place', to, end: 'right' },
      ]);
    default:
      return [{ type: 'ready' }];
  }
}

/** The reason why a turn cannot begin this way. */
function barTo({ state, hidden }: ScreamDeal, seat: Seat, start: 'draw' | 'take' | 'scream'): string | null {
  const size = campsiteOf(hidden.cards, seat).length;
  switch (start) {
    case 'draw':
      return null;
    case 'take':
      if (size === 0) return 'nothing-to-exchange';
      if (hidden.cards.discards.length === 0) return 'no-discards';
      return hidden.idleTurns >= IDLE_TURNS_EACH * campers(state).length ? 'discards-closed' : null;
    case 'scream':
      if (state.round.screamer !== null) return 'scream-taken';
      return size > MOST_CARDS_TO_SCREAM ? 'too-many-to-scream' : null;
  }
}

function picks({ hidden }: ScreamDeal, step: Choice): Move[] {
  const [, most] = PICKS[step.purpose];
  // Where only one card is wanted, picking another replaces it.
  const targets = step.picked.length < most || most === 1 ? targetsOf(hidden, step) : [];
  return [
    ...targets.map((card): Move => ({ type: 'pick', card })),
    ...step.picked.map((card): Move => ({ type: 'unpick', card })),
  ];
}

function endings(deal: ScreamDeal, { seat, purpose, picked }: Choice): Move[] {
  const [first] = picked;
  if (purpose === 'exchange' && first === undefined) return instead(deal, seat);
  if (picked.length < PICKS[purpose][0]) return [];
  if (purpose !== 'name' || first === undefined) return [{ type: 'confirm' }];
  const opponents = campersAfter(deal.state, seat).length;
  return nameable(deal.hidden, seat, first, opponents).map((value) => ({ type: 'name', value }));
}

/** What a card from the deck can do instead of being exchanged. */
function instead({ state, hidden }: ScreamDeal, seat: Seat): Move[] {
  const { fresh, cards, setup } = hidden;
  if (!fresh?.fromDeck) return [];
  const action = actionOf(setup, faceOf(cards, fresh.card));
  // The card is discarded face up first, and so covers the pile.
  const faceUp = cards.faceUp.with(fresh.card, true);
  const covered = { ...hidden, cards: { ...discard(cards, [fresh.card]), faceUp } };
  const usable = action && canAct(covered, seat, action, campersAfter(state, seat).length);
  return usable ? [{ type: 'discard' }, { type: 'act' }] : [{ type: 'discard' }];
}

function recipients(state: State, { seat, about }: Placing): Seat[] {
  if (about === 'gift') return campers(state);
  return about === 'odd' ? campersAfter(state, seat) : [seat];
}

function isSame(one: Move, other: Move): boolean {
  const fields: Readonly<Record<string, unknown>> = other;
  return one.type === other.type && Object.entries(one).every(([field, value]) => fields[field] === value);
}

export function refusalOf(deal: ScreamDeal, seat: Seat, move: Move): Refused | null {
  if (movesOf(deal, seat).some((offered) => isSame(offered, move))) return null;
  if (!waitingFor(deal).includes(seat)) return refuseFinally('not-your-move', { seat });
  const step = stepOf(deal);
  if (step.kind === 'turn' && (move.type === 'take' || move.type === 'scream')) {
    return refuseFinally(barTo(deal, seat, move.type) ?? 'not-now');
  }
  if (step.kind !== 'choose') return refuseFinally('not-now');
  if (move.type === 'pick') {
    const slid = step.purpose === 'exchange' && campsiteOf(deal.hidden.cards, seat).includes(move.card);
    if (slid && !step.picked.includes(move.card)) return refuseFinally('face-up-cards-differ');
    return refuseFinally(move.card === deal.hidden.pinned ? 'card-stays-put' : 'out-of-reach');
  }
  if (move.type === 'confirm') return refuseFinally('pick-more', { number: PICKS[step.purpose][0] });
  if (move.type === 'name') return refuseFinally('cannot-name');
  if (step.purpose !== 'exchange' || (move.type !== 'act' && move.type !== 'discard')) return refuseFinally('not-now');
  return refuseFinally(deal.hidden.fresh?.fromDeck ? 'no-action' : 'must-exchange');
}
