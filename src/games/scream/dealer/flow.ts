import type { Seat } from '../../../engine/table';
import { judgeExchange } from '../rules/exchange';
import { campers, type State } from '../rules/state';
import { addTo, asSlid, bury, type CardId, type Cards, discard, faceOf, hold, show, trade, turnUp } from './cards';
import { answer, claim } from './challenging';
import type { Deed } from './deeds';
import { beginAction, carryOut } from './effects';
import { actionOf } from './setup';
import { type Choice, type Claim, choice, followedBy, type Hidden, type ScreamDeal, stepOf } from './steps';
import { PICKS } from './targets';

/** Plays a deed without judging it. One that does not fit the step that is due changes nothing. */
export function advance(deal: ScreamDeal, seat: Seat, deed: Deed): Hidden {
  const { state, hidden } = deal;
  const { cards } = hidden;
  const step = stepOf(deal);
  switch (step.kind) {
    case 'arrange':
    case 'showdown': {
      if (deed.type === 'trade') return { ...hidden, cards: trade(cards, deed.card, deed.other) };
      return stopWaitingFor(hidden, seat);
    }
    case 'turn':
      return beginTurn(deal, seat, deed);
    case 'choose':
      return choose(deal, step, deed);
    case 'challenge':
      return answer(deal, step, seat, deed);
    case 'carry-out':
      return carryOut(state, hidden, step.claim);
    case 'penalty': {
      const [card] = cards.deck;
      if (card === undefined) return followedBy(hidden, cards);
      const drawn = show(hold(cards, seat, card), seat, [card]);
      return followedBy(hidden, drawn, { kind: 'place', seat, card, about: 'penalty' });
    }
    case 'place':
      return deed.type === 'place' ? followedBy(hidden, addTo(cards, deed.to, deed.end, step.card)) : hidden;
    case 'look':
    case 'lapse':
      return followedBy(hidden, cards);
    case 'turn-over':
      return hidden;
  }
}

export function stopWaitingFor(hidden: Hidden, seat: Seat): Hidden {
  const [step] = hidden.steps;
  if (!step || !('waiting' in step)) return hidden;
  const waiting = step.waiting.filter((other) => other !== seat);
  return { ...hidden, steps: step.kind === 'arrange' && waiting.length === 0 ? [] : [{ ...step, waiting }] };
}

function beginTurn({ state, hidden }: ScreamDeal, seat: Seat, deed: Deed): Hidden {
  const { cards } = hidden;
  if (deed.type === 'showdown') {
    return followedBy(hidden, turnUp(cards, cards.campsites.flat()), { kind: 'showdown', waiting: campers(state) });
  }
  const fromDeck = deed.type === 'draw';
  const [card] = fromDeck ? cards.deck : cards.discards;
  if (card === undefined || (!fromDeck && deed.type !== 'take')) return hidden;
  return {
    ...hidden,
    cards: show(hold(cards, seat, card), seat, fromDeck ? [card] : []),
    steps: [choice(seat, 'exchange'), { kind: 'turn-over', seat }],
    fresh: { card, fromDeck },
    idleTurns: fromDeck ? 0 : hidden.idleTurns + 1,
  };
}

function choose({ state, hidden }: ScreamDeal, step: Choice, deed: Deed): Hidden {
  const { cards, fresh } = hidden;
  const { seat, purpose, picked } = step;
  switch (deed.type) {
    case 'pick':
      return followedBy(hidden, cards, { ...step, picked: [...(PICKS[purpose][1] === 1 ? [] : picked), deed.card] });
    case 'unpick':
      return followedBy(hidden, cards, { ...step, picked: picked.filter((card) => card !== deed.card) });
    case 'discard':
    case 'act': {
      if (!fresh) return hidden;
      const covered = discard(turnUp(cards, [fresh.card]), [fresh.card]);
      const action = deed.type === 'act' ? actionOf(hidden.setup, faceOf(cards, fresh.card)) : null;
      return action ? beginAction(state, { ...hidden, cards: covered }, seat, action) : followedBy(hidden, covered);
    }
    case 'name':
      return claim(
        state,
        { ...hidden, pinned: picked[0] ?? null },
        { seat, about: 'name', cards: picked, named: deed.value },
      );
    case 'confirm':
      return confirm(state, hidden, step);
    default:
      return hidden;
  }
}

function confirm(state: State, hidden: Hidden, { seat, purpose, picked }: Choice): Hidden {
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
      const safe = purpose === 'exchange' && judgeExchange(asSlid(cards, picked)) === 'safe';
      return safe ? followedBy(hidden, cards, { kind: 'carry-out', claim: made }) : claim(state, hidden, made);
    }
  }
}
