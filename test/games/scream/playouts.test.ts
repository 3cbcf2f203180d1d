import { pick, shuffle } from '../../../src/engine/random';
import { scream } from '../../../src/games/scream';
import { hasSeen } from '../../../src/games/scream/dealer/cards';
import { CLAIM_STAND_INS, OTHER_STAND_INS } from '../../../src/games/scream/dealer/setup';
import { BOX_SIZES, CARD_VALUES, deckFor } from '../../../src/games/scream/rules/cards';
import { roundScored } from '../../../src/games/scream/rules/round';
import { seatsInRound, turnPassed } from '../../../src/games/scream/rules/state';
import { dealerPlayouts, refereePlayouts } from '../playouts';

const options = (rounds) => (random) => ({
  rounds: 1 + random(rounds),
  actionStakes: pick(['full', 'penalty-only'], random),
  sets: pick(BOX_SIZES, random),
});

refereePlayouts(scream, {
  matches: 5,
  options: options(5),
  taps(state, random) {
    const seats = seatsInRound(state);
    const anyone = () => pick(seats, random);
    const value = () => pick(CARD_VALUES, random);
    if (state.round.phase === 'counting') {
      const counted = seats.map((seat) =>
        random(2) ? { seat, sum: random(40) } : { seat, cards: [value(), value()] },
      );
      return [roundScored(state, counted, state.round.screamer)];
    }
    const claim = pick(['exchange', 'action'], random);
    const cards = [0, 1].map(() => (random(2) ? { value: value(), faceUp: true } : { value: null, faceUp: false }));
    return [
      turnPassed(state),
      [{ type: 'exchanged', seat: state.table.turn, cards }, turnPassed(state)],
      { type: 'challenged', seat: anyone(), challenger: anyone(), claim, bluff: random(2) === 0 },
      ...(random(5) === 0 ? [{ type: 'screamed', seat: anyone() }] : []),
      ...(random(20) === 0 ? [{ type: 'round-ended', cause: 'deck' }] : []),
    ];
  },
});

dealerPlayouts(scream, {
  options: options(2),
  deck: (random) => ({
    memory: pick(['own', 'shown'], random),
    claims: shuffle(CLAIM_STAND_INS, random),
    others: shuffle(OTHER_STAND_INS, random),
    off: [...CLAIM_STAND_INS, ...OTHER_STAND_INS].filter(() => random(6) === 0),
  }),
  box: ({ state, hidden }) => deckFor(hidden.cards.seats.length, state.options.sets),
  cards: ({ hidden: { cards } }) =>
    [cards.deck, cards.discards, cards.aside, ...cards.campsites, cards.held.map(({ card }) => card)]
      .flat()
      .map((card) => cards.values[card]),
  disguise(deal, viewer, random) {
    const { cards } = deal.hidden;
    const isUnseen = (card) => !cards.faceUp[card] && (viewer === 'table' || !hasSeen(cards, viewer, card));
    const mixed = shuffle(
      cards.values.filter((_, card) => isUnseen(card)),
      random,
    );
    const values = cards.values.map((value, card) => (isUnseen(card) ? mixed.pop() : value));
    return { ...deal, hidden: { ...deal.hidden, cards: { ...cards, values } } };
  },
});
