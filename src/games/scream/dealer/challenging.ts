import type { Seat } from '../../../engine/table';
import { type Consequence, consequencesOf } from '../rules/challenge';
import { opponentsOf, type State } from '../rules/state';
import { turnUp } from './cards';
import { claimKindOf } from './claims';
import type { AnyMove } from './moves';
import {
  type Claim,
  choice,
  followedBy,
  type Hidden,
  type OpenChallenge,
  type ScreamDealerState,
  type Stage,
} from './stages';
import { targetsOf } from './targets';

export function claim(state: State, hidden: Hidden, made: Claim): Hidden {
  return awaitAnswers(hidden, {
    kind: 'challenge',
    claim: made,
    undecided: opponentsOf(state, made.seat),
    challenger: null,
  });
}

function awaitAnswers(hidden: Hidden, stage: OpenChallenge): Hidden {
  if (stage.undecided.length > 0 || stage.challenger !== null) return followedBy(hidden, hidden.cards, stage);
  const pastClaims = [...hidden.pastClaims, { claim: stage.claim, challenger: null, bluff: null }];
  return followedBy({ ...hidden, pastClaims }, hidden.cards, { kind: 'carry-out', claim: stage.claim });
}

export function answerClaim(
  { state, hidden }: ScreamDealerState,
  stage: OpenChallenge,
  seat: Seat,
  move: AnyMove,
): Hidden {
  const { claim: made, undecided } = stage;
  switch (move.type) {
    case 'pass':
      return awaitAnswers(hidden, { ...stage, undecided: undecided.filter((other) => other !== seat) });
    case 'challenge':
      return awaitAnswers(hidden, {
        ...stage,
        undecided: undecided.slice(0, undecided.indexOf(seat)),
        challenger: seat,
      });
    case 'turn-up': {
      const { challenger, bluff } = move;
      const challenge = { seat: made.seat, challenger, claim: claimKindOf(made), bluff };
      const stages = consequencesOf(challenge, state.options.actionStakes).flatMap((each) =>
        stagesFor(hidden, made, each),
      );
      const pastClaims = [...hidden.pastClaims, { claim: made, challenger, bluff }];
      return followedBy({ ...hidden, pastClaims }, turnUp(hidden.cards, made.cards), ...stages);
    }
    default:
      return hidden;
  }
}

function stagesFor(hidden: Hidden, made: Claim, { seat, does }: Consequence): Stage[] {
  switch (does) {
    case 'may-shed':
    case 'may-shed-another': {
      const shed = choice(seat, 'shed', made.cards);
      return targetsOf(hidden, shed).length > 0 ? [shed] : [];
    }
    case 'draws-penalty':
      return hidden.cards.deck.length > 0 ? [{ kind: 'penalty', seat }] : [];
    case 'takes-cards-back':
      return hidden.newCard ? [{ kind: 'place', seat, card: hidden.newCard.card, about: 'caught' }] : [];
    case 'finishes-exchange':
    case 'uses-action':
      return [{ kind: 'carry-out', claim: made }];
    case 'loses-action':
      return [];
  }
}
