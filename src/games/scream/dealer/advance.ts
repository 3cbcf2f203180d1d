import type { Seat } from '../../../engine/table';
import { judgeExchange } from '../rules/exchange';
import { type State, seatsInRound } from '../rules/state';
import {
  addTo,
  asOutgoing,
  bury,
  type CardId,
  type Cards,
  cardValue,
  discard,
  hold,
  show,
  trade,
  turnUp,
} from './cards';
import { answerClaim, claim } from './challenging';
import { beginAction, carryOut } from './effects';
import type { AnyMove } from './moves';
import { actionOf } from './setup';
import {
  type CardChoice,
  type Claim,
  choice,
  followedBy,
  type Hidden,
  type ScreamDealerState,
  stageOf,
} from './stages';
import { PICK_LIMITS } from './targets';

/** Plays a move without checking it. One that does not fit the current stage changes nothing. */
export function advance(deal: ScreamDealerState, seat: Seat, move: AnyMove): Hidden {
  const { state, hidden } = deal;
  const { cards } = hidden;
  const stage = stageOf(deal);
  switch (stage.kind) {
    case 'arrange':
    case 'showdown': {
      if (move.type === 'trade') return { ...hidden, cards: trade(cards, move.card, move.other) };
      return stopWaitingFor(hidden, seat);
    }
    case 'turn':
      return beginTurn(deal, seat, move);
    case 'choose':
      return choose(deal, stage, move);
    case 'challenge':
      return answerClaim(deal, stage, seat, move);
    case 'carry-out':
      return carryOut(state, hidden, stage.claim);
    case 'penalty': {
      const [card] = cards.deck;
      if (card === undefined) return followedBy(hidden, cards);
      const drawn = show(hold(cards, seat, card), seat, [card]);
      return followedBy(hidden, drawn, { kind: 'place', seat, card, about: 'penalty' });
    }
    case 'place':
      return move.type === 'place' ? followedBy(hidden, addTo(cards, move.to, move.end, stage.card)) : hidden;
    case 'look':
    case 'lapse':
      return followedBy(hidden, cards);
    case 'turn-over':
      return hidden;
  }
}

export function stopWaitingFor(hidden: Hidden, seat: Seat): Hidden {
  const [stage] = hidden.stages;
  if (!stage || !('waiting' in stage)) return hidden;
  const waiting = stage.waiting.filter((other) => other !== seat);
  return { ...hidden, stages: stage.kind === 'arrange' && waiting.length === 0 ? [] : [{ ...stage, waiting }] };
}

function beginTurn({ state, hidden }: ScreamDealerState, seat: Seat, move: AnyMove): Hidden {
  const { cards } = hidden;
  if (move.type === 'showdown') {
    return followedBy(hidden, turnUp(cards, cards.campsites.flat()), {
      kind: 'showdown',
      waiting: seatsInRound(state),
    });
  }
  const fromDeck = move.type === 'draw';
  const [card] = fromDeck ? cards.deck : cards.discards;
  if (card === undefined || (!fromDeck && move.type !== 'take')) return hidden;
  return {
    ...hidden,
    cards: show(hold(cards, seat, card), seat, fromDeck ? [card] : []),
    stages: [choice(seat, 'exchange'), { kind: 'turn-over', seat }],
    newCard: { card, fromDeck },
    idleTurns: fromDeck ? 0 : hidden.idleTurns + 1,
  };
}

function choose({ state, hidden }: ScreamDealerState, stage: CardChoice, move: AnyMove): Hidden {
  const { cards, newCard } = hidden;
  const { seat, purpose, picked } = stage;
  switch (move.type) {
    case 'pick':
      return followedBy(hidden, cards, {
        ...stage,
        picked: [...(PICK_LIMITS[purpose][1] === 1 ? [] : picked), move.card],
      });
    case 'unpick':
      return followedBy(hidden, cards, { ...stage, picked: picked.filter((card) => card !== move.card) });
    case 'discard':
    case 'act': {
      if (!newCard) return hidden;
      const covered = discard(turnUp(cards, [newCard.card]), [newCard.card]);
      const action = move.type === 'act' ? actionOf(hidden.setup, cardValue(cards, newCard.card)) : null;
      return action ? beginAction(state, { ...hidden, cards: covered }, seat, action) : followedBy(hidden, covered);
    }
    case 'name':
      return claim(
        state,
        { ...hidden, pinned: picked[0] ?? null },
        { seat, about: 'name', cards: picked, named: move.value },
      );
    case 'confirm':
      return confirm(state, hidden, stage);
    default:
      return hidden;
  }
}

function confirm(state: State, hidden: Hidden, { seat, purpose, picked }: CardChoice): Hidden {
  const { cards } = hidden;
  const traded = (one?: CardId, other?: CardId): Cards =>
    one === undefined || other === undefined ? cards : trade(cards, one, other);
  switch (purpose) {
    case 'shed':
      return followedBy(hidden, bury(cards, picked));
    case 'peek':
    case 'look':
      return followedBy(hidden, show(cards, seat, picked), { kind: 'look', seat, cards: picked });
    case 'swap':
      return followedBy(hidden, traded(picked[0], picked[1]));
    case 'scout':
      return followedBy(hidden, traded(picked[0], cards.deck[0]));
    default: {
      const made: Claim = { seat, about: purpose, cards: picked, named: null };
      const safe = purpose === 'exchange' && judgeExchange(asOutgoing(cards, picked)) === 'safe';
      return safe ? followedBy(hidden, cards, { kind: 'carry-out', claim: made }) : claim(state, hidden, made);
    }
  }
}
