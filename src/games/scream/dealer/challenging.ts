import type { Seat } from '../../../engine/table';
import { type Consequence, consequencesOf } from '../rules/challenge';
import { campersAfter, type State } from '../rules/state';
import { turnUp } from './cards';
import { announced } from './claims';
import type { Deed } from './deeds';
import { type Claim, choice, followedBy, type Hidden, type OpenChallenge, type ScreamDeal, type Step } from './steps';
import { targetsOf } from './targets';

export function claim(state: State, hidden: Hidden, made: Claim): Hidden {
  return ask(hidden, { kind: 'challenge', claim: made, undecided: campersAfter(state, made.seat), caller: null });
}

function ask(hidden: Hidden, step: OpenChallenge): Hidden {
  if (step.undecided.length > 0 || step.caller !== null) return followedBy(hidden, hidden.cards, step);
  const pastClaims = [...hidden.pastClaims, { claim: step.claim, challenger: null, bluff: null }];
  return followedBy({ ...hidden, pastClaims }, hidden.cards, { kind: 'carry-out', claim: step.claim });
}

export function answer({ state, hidden }: ScreamDeal, step: OpenChallenge, seat: Seat, deed: Deed): Hidden {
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
