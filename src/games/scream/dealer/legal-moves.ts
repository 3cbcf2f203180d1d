import { ALLOWED, type Checked, refuseFinally } from '../../../engine/result';
import type { Seat } from '../../../engine/table';
import { MOST_CARDS_TO_SCREAM } from '../rules/cards';
import type { DealerReason } from '../rules/reasons';
import { opponentsOf, type State, seatsInRound } from '../rules/state';
import { campsiteOf, cardValue, discard } from './cards';
import type { Move } from './moves';
import { actionOf } from './setup';
import { type CardChoice, type Placement, type ScreamDealerState, stageOf } from './stages';
import { canAct, nameableValues, PICK_LIMITS, targetsOf } from './targets';

/** After this many turns for each player with no draw, the next card must come from the deck. */
const IDLE_TURNS_EACH = 3;

export function waitingFor(deal: ScreamDealerState): readonly Seat[] {
  const stage = stageOf(deal);
  switch (stage.kind) {
    case 'arrange':
    case 'showdown':
      return stage.waiting;
    case 'challenge':
      return stage.undecided;
    case 'turn':
      return deal.hidden.cards.seats.length > 0 ? [stage.seat] : [];
    case 'choose':
    case 'look':
    case 'place':
      return [stage.seat];
    default:
      return [];
  }
}

export function movesOf(deal: ScreamDealerState, seat: Seat): Move[] {
  if (!waitingFor(deal).includes(seat)) return [];
  const stage = stageOf(deal);
  switch (stage.kind) {
    case 'arrange': {
      const own = campsiteOf(deal.hidden.cards, seat);
      const moves: Move[] = [{ type: 'ready' }];
      for (const card of own) for (const other of own) if (card < other) moves.push({ type: 'trade', card, other });
      return moves;
    }
    case 'turn':
      return (['draw', 'take', 'scream'] as const)
        .filter((type) => !reasonAgainstOpening(deal, seat, type))
        .map((type) => ({ type }));
    case 'choose':
      return [...finishingMoves(deal, stage), ...pickingMoves(deal, stage)];
    case 'challenge':
      return [{ type: 'pass' }, { type: 'challenge' }];
    case 'place':
      return recipients(deal.state, stage).flatMap((to): Move[] => [
        { type: 'place', to, end: 'left' },
        { type: 'place', to, end: 'right' },
      ]);
    default:
      return [{ type: 'ready' }];
  }
}

/** Why a turn cannot begin with this move; null if it can. */
function reasonAgainstOpening(
  { state, hidden }: ScreamDealerState,
  seat: Seat,
  start: 'draw' | 'take' | 'scream',
): DealerReason | null {
  const size = campsiteOf(hidden.cards, seat).length;
  switch (start) {
    case 'draw':
      return null;
    case 'take':
      if (size === 0) return 'nothing-to-exchange';
      if (hidden.cards.discards.length === 0) return 'no-discards';
      return hidden.idleTurns >= IDLE_TURNS_EACH * seatsInRound(state).length ? 'discards-closed' : null;
    case 'scream':
      if (state.round.screamer !== null) return 'scream-taken';
      return size > MOST_CARDS_TO_SCREAM ? 'too-many-to-scream' : null;
  }
}

function pickingMoves({ hidden }: ScreamDealerState, stage: CardChoice): Move[] {
  const [, most] = PICK_LIMITS[stage.purpose];
  // Where only one card is wanted, picking another replaces it.
  const targets = stage.picked.length < most || most === 1 ? targetsOf(hidden, stage) : [];
  return [
    ...targets.map((card): Move => ({ type: 'pick', card })),
    ...stage.picked.map((card): Move => ({ type: 'unpick', card })),
  ];
}

function finishingMoves(deal: ScreamDealerState, { seat, purpose, picked }: CardChoice): Move[] {
  const [first] = picked;
  if (purpose === 'exchange' && first === undefined)
    return alternativesToExchange(deal, seat).map((type) => ({ type }));
  if (picked.length < PICK_LIMITS[purpose][0]) return [];
  if (purpose !== 'name' || first === undefined) return [{ type: 'confirm' }];
  const opponents = opponentsOf(deal.state, seat).length;
  return nameableValues(deal.hidden, seat, first, opponents).map((value) => ({ type: 'name', value }));
}

/** What a card from the deck can do instead of being exchanged. */
export function alternativesToExchange({ state, hidden }: ScreamDealerState, seat: Seat): ('discard' | 'act')[] {
  const { newCard, cards, setup } = hidden;
  if (!newCard?.fromDeck) return [];
  const action = actionOf(setup, cardValue(cards, newCard.card));
  // The card is discarded face up first, and so covers the pile.
  const faceUp = cards.faceUp.with(newCard.card, true);
  const covered = { ...hidden, cards: { ...discard(cards, [newCard.card]), faceUp } };
  const usable = action && canAct(covered, seat, action, opponentsOf(state, seat).length);
  return usable ? ['discard', 'act'] : ['discard'];
}

function recipients(state: State, { seat, about }: Placement): Seat[] {
  if (about === 'gift') return seatsInRound(state);
  return about === 'odd' ? opponentsOf(state, seat) : [seat];
}

function isSame(one: Move, other: Move): boolean {
  const fields: Readonly<Record<string, unknown>> = other;
  return one.type === other.type && Object.entries(one).every(([field, value]) => fields[field] === value);
}

export function checkMove(deal: ScreamDealerState, seat: Seat, move: Move): Checked<DealerReason> {
  if (movesOf(deal, seat).some((offered) => isSame(offered, move))) return ALLOWED;
  if (!waitingFor(deal).includes(seat)) return refuseFinally('not-your-move', { seat });
  const stage = stageOf(deal);
  if (stage.kind === 'turn' && (move.type === 'take' || move.type === 'scream')) {
    return refuseFinally(reasonAgainstOpening(deal, seat, move.type) ?? 'not-now');
  }
  if (stage.kind !== 'choose') return refuseFinally('not-now');
  if (move.type === 'pick') {
    const isOwn = stage.purpose === 'exchange' && campsiteOf(deal.hidden.cards, seat).includes(move.card);
    if (isOwn && !stage.picked.includes(move.card)) return refuseFinally('face-up-cards-differ');
    return refuseFinally(move.card === deal.hidden.pinned ? 'card-stays-put' : 'out-of-reach');
  }
  if (move.type === 'confirm') return refuseFinally('pick-more', { number: PICK_LIMITS[stage.purpose][0] });
  if (move.type === 'name') return refuseFinally('cannot-name');
  if (stage.purpose !== 'exchange' || (move.type !== 'act' && move.type !== 'discard')) return refuseFinally('not-now');
  return refuseFinally(deal.hidden.newCard?.fromDeck ? 'no-action' : 'must-exchange');
}
