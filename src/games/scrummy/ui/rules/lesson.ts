import { msg, t } from '@lingui/core/macro';
import { byMove, LEARNER, type Lesson, MOSS, movesBy, WICK, withOnTop } from '../../../../game-kit/lesson';
import type { ScrummyDeck } from '../../dealer/contract';
import { type Card, cardOf, numberOf } from '../../dealer/deck';
import type { Scrummy } from '../../rules/referee';

const HANDS = [
  [cardOf(1, 0), cardOf(4, 1), cardOf(8, 2), cardOf(9, 3), cardOf(14, 4), cardOf(17, 5), cardOf(18, 1)],
  [0, 2, 6, 7, 13, 15, 16].map((number) => cardOf(number, 0)),
  [3, 4, 5, 11, 13, 16, 18].map((number) => cardOf(number, 2)),
];
const FIRST_DISCARD: Card = cardOf(0, 3);
const STOCK = [cardOf(10, 4), cardOf(12, 1), cardOf(7, 5)];
const ROLLS = [7, 20, 3, 12];

export function lesson(): Lesson<Scrummy, ScrummyDeck> {
  return {
    seats: 3,
    options: {},
    deck: {},
    stack(entry, { state }) {
      const { event, seen, secret } = entry;
      if (event?.type === 'rolled') return { event: { ...event, roll: ROLLS[state.turns] ?? event.roll } };
      if (seen?.type !== 'dealt' || !secret) return entry;
      const shuffled = withOnTop([...HANDS.flat(), FIRST_DISCARD, ...STOCK], secret.shuffled);
      return { seen: { ...seen, top: FIRST_DISCARD }, secret: { shuffled } };
    },
    steps: [
      {
        say: msg`You are Rookie. Points are bad, so you give them away. First draw a card from the face-down <b>stock</b>.`,
        ifWrong: t`You may take the top discard in a real match, but a 0 is of no use to you. Tap the face-down stock.`,
        judge: byMove('draw'),
      },
      {
        say: msg`You rolled 7, and a run may start right after the roll. Tap your <b>8</b>, <b>9</b> and <b>10</b>, and then <b>Moss</b>.`,
        ifWrong: t`A meld is three or more cards in a pattern, at or next to the roll. Give the 8, 9 and 10 to Moss before you discard.`,
        judge: (move) => (move.type === 'meld' && move.to === MOSS ? 'done' : 'wrong'),
      },
      {
        say: msg`That meld is 27 points for Moss. End your turn with a card that you do not need: tap the <b>1</b>, and <b>Discard</b>.`,
        ifWrong: t`A turn has one meld, and ends with a discard.`,
        judge: byMove('discard'),
        others: [
          ...movesBy<ScrummyDeck>(MOSS, { type: 'draw' }, { type: 'discard', card: cardOf(0, 0) }),
          ...movesBy<ScrummyDeck>(
            WICK,
            { type: 'draw' },
            { type: 'meld', to: LEARNER, pattern: 'run', cards: [3, 4, 5].map((number) => cardOf(number, 2)) },
            { type: 'discard', card: cardOf(11, 2) },
          ),
        ],
      },
      {
        say: msg`Wick gave you 12 points, and discarded a card that you can use. Tap the <b>11</b> to take it.`,
        ifWrong: t`The stock is a gamble, and the 11 is sure to fit: it continues the 8, 9 and 10 in front of Moss.`,
        judge: byMove('take'),
      },
      {
        say: msg`You can add to anyone else’s meld, whatever the roll. Tap your <b>11</b>, and then Moss’s <b>8 9 10</b>.`,
        ifWrong: t`A discard would end your turn. First add the 11 to the run in front of Moss.`,
        judge: (move) => (move.type === 'lay-off' && move.cards.map(numberOf).includes(11) ? 'done' : 'wrong'),
      },
    ],
    lastWords: t`That was a lay-off, and Moss is on 38. A match ends when someone reaches 200, and the fewest points win. Melds can also be sets of the roll, even numbers, primes, or a pattern that you invent.`,
  };
}
