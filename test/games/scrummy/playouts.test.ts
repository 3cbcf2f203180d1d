import { range } from '../../../src/engine/lists';
import { pick, shuffle } from '../../../src/engine/random';
import { leftOf, present } from '../../../src/engine/table';
import { scrummy } from '../../../src/games/scrummy';
import { fullDeck } from '../../../src/games/scrummy/dealer/deck';
import { meldsInHand } from '../../../src/games/scrummy/rules/in-hand';
import { cardsNotLaid, eventFor } from '../../../src/games/scrummy/rules/state';
import { dealerPlayouts, refereePlayouts } from '../playouts';
import { layOffPlay, meldPlay } from './table';

const options = (random) => ({
  deck: pick(['120-cards', '90-cards'], random),
  strictness: pick(['standard', 'strict', 'loose'], random),
  refill: pick(['when-empty', 'every-turn'], random),
  forfeit: pick(['', 'the dishes'], random),
});

refereePlayouts(scrummy, {
  options,
  taps(state, random) {
    const { table, melds } = state;
    const [seat, to] = shuffle(present(table), random);
    const roll = 1 + random(14);
    const hand = shuffle(cardsNotLaid(state), random).slice(0, 8);
    const plays = [
      ...meldsInHand(roll, hand)
        .slice(0, 2)
        .map((meld) => meldPlay(state, seat, to, roll, meld.cards, meld.pattern)),
      meldPlay(state, seat, to, roll, hand.slice(0, 3), 'my birthday'),
      ...shuffle(melds, random)
        .slice(0, 2)
        .flatMap(({ id }) => hand.map((card) => layOffPlay(state, seat, id, [card]))),
    ];
    return [
      { type: 'rolled', seat: table.turn, roll },
      ...(table.lighter ? [{ type: 'die-rolled', roll }] : []),
      { type: 'turn-ended', seat: table.turn, next: leftOf(table, table.turn) },
      { type: 'ruled', accepted: random(2) === 0 },
      { type: 'points-added', seat, points: random(20) - 5 },
      ...plays.map((play) => eventFor(state, play)),
    ];
  },
});

dealerPlayouts(scrummy, {
  options,
  matches: 1,
  cards: ({ hidden }) => [hidden.stock, hidden.discards, ...hidden.hands, ...Object.values(hidden.laid)].flat(),
  box: ({ state }) => fullDeck(state.options.deck),
  disguise({ state, hidden }, viewer, random) {
    const others = range(hidden.hands.length).filter((seat) => seat !== viewer);
    const unseen = shuffle([...hidden.stock, ...others.flatMap((seat) => hidden.hands[seat])], random);
    const hands = hidden.hands.map((hand, seat) => (seat === viewer ? hand : unseen.splice(0, hand.length)));
    const { turn } = state.table;
    const newCard =
      hidden.newCard?.from === 'stock' && turn !== viewer ? { from: 'stock', card: hands[turn][0] } : hidden.newCard;
    return { state, hidden: { ...hidden, hands, newCard, stock: unseen } };
  },
});
