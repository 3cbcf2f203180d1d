import type { Seat } from '../../../engine/table';
import { type Consequence, consequencesOf } from '../rules/challenge';
import { judgeExchange } from '../rules/exchange';
import { campers, campersAfter, type State } from '../rules/state';
import {
  addTo,
  asSlid,
  bury,
  type CardId,
  type Cards,
  discard,
  exchange,
  faceOf,
  hold,
  show,
  trade,
  turnUp,
} from './cards';
import { announced } from './claims';
import type { Deed } from './deeds';
import { type Action, actionOf } from './setup';
import {
  type Choice,
  type Claim,
  choice,
  type Hidden,
  type OpenChallenge,
  type ScreamDeal,
  type Step,
  stepOf,
} from './steps';
import { canAct, PICKS, targetsOf } from './targets';

/** Replaces the step that was due with those that follow from it. */
function followedBy(hidden: Hidden, cards: Cards, ...steps: readonly Step[]): Hidden {
  return { ...hidden, cards, steps: [...steps, ...hidden.steps.slice(1)] };
}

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

function beginAction(state: State, hidden: Hidden, seat: Seat, action: Action): Hidden {
  const { cards } = hidden;
  const [top] = cards.deck;
  const lapsed = followedBy(hidden, cards, { kind: 'lapse', seat, action });
  if (!canAct(hidden, seat, action, campersAfter(state, seat).length)) return lapsed;
  if (action === 'gift') {
    return top === undefined
      ? lapsed
      : followedBy(hidden, hold(cards, seat, top), { kind: 'place', seat, card: top, about: 'gift' });
  }
  const step = choice(seat, action);
  if (action === 'scout') return followedBy(hidden, show(cards, seat, cards.deck.slice(0, 1)), step);
  return targetsOf(hidden, step).length === 0 ? lapsed : followedBy(hidden, cards, step);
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

function claim(state: State, hidden: Hidden, made: Claim): Hidden {
  return ask(hidden, { kind: 'challenge', claim: made, undecided: campersAfter(state, made.seat), caller: null });
}

function ask(hidden: Hidden, step: OpenChallenge): Hidden {
  if (step.undecided.length > 0 || step.caller !== null) return followedBy(hidden, hidden.cards, step);
  const pastClaims = [...hidden.pastClaims, { claim: step.claim, challenger: null, bluff: null }];
  return followedBy({ ...hidden, pastClaims }, hidden.cards, { kind: 'carry-out', claim: step.claim });
}

function answer({ state, hidden }: ScreamDeal, step: OpenChallenge, seat: Seat, deed: Deed): Hidden {
  const { claim: made, undecided } = step;
  switch (deed.type) {
    case 'pass':
      return ask(hidden, { ...step, undecided: undecided.filter((other) => other !== seat) });
    case 'challenge':
      return ask(hidden, { ...step, undecided: undecided.slice(0, undecided.indexOf(seat)), caller: seat });
    case 'turn-up': {
      const { challenger, bluff } = deed;
      const challenge = { seat: made.seat, challenger, claim: announced(made), bluff };
      const steps = consequencesOf(challenge, state.options.actionStakes).flatMap((each) =>
        stepsFor(hidden, made, each),
      );
      const pastClaims = [...hidden.pastClaims, { claim: made, challenger, bluff }];
      return followedBy({ ...hidden, pastClaims }, turnUp(hidden.cards, made.cards), ...steps);
    }
    default:
      return hidden;
  }
}

function stepsFor(hidden: Hidden, made: Claim, { seat, does }: Consequence): Step[] {
  switch (does) {
    case 'may-shed':
    case 'may-shed-another': {
      const shed = choice(seat, 'shed', made.cards);
      return targetsOf(hidden, shed).length > 0 ? [shed] : [];
    }
    case 'draws-penalty':
      return hidden.cards.deck.length > 0 ? [{ kind: 'penalty', seat }] : [];
    case 'keeps-slid-cards':
      return hidden.fresh ? [{ kind: 'place', seat, card: hidden.fresh.card, about: 'caught' }] : [];
    case 'finishes-exchange':
    case 'uses-action':
      return [{ kind: 'carry-out', claim: made }];
    case 'loses-action':
      return [];
  }
}

function carryOut(state: State, hidden: Hidden, { seat, about, cards: claimed, named }: Claim): Hidden {
  const { cards, fresh, kept } = hidden;
  const [card] = claimed;
  switch (about) {
    case 'exchange': {
      if (!fresh) return followedBy(hidden, cards);
      const exchanged = exchange(claimed.length === 1 ? turnUp(cards, claimed) : cards, claimed, fresh.card);
      const chosen = fresh.fromDeck && claimed.length === 1;
      return followedBy({ ...hidden, kept: chosen ? [...kept, fresh.card] : kept }, exchanged);
    }
    case 'name': {
      const action = actionOf(hidden.setup, named ?? 0);
      return action ? beginAction(state, hidden, seat, action) : followedBy(hidden, cards);
    }
    case 'odd':
      return card === undefined
        ? followedBy(hidden, cards)
        : followedBy(hidden, hold(cards, seat, card), { kind: 'place', seat, card, about });
    case 'high':
    case 'pair':
      return followedBy(hidden, discard(cards, claimed));
  }
}
