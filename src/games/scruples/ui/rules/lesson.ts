import { msg, t } from '@lingui/core/macro';
import { byMove, type Lesson, MOSS, movesBy, WICK, withOnTop } from '../../../../game-kit/lesson';
import type { Deck } from '../../dealer/cards';
import type { Reply } from '../../dealer/schemas';
import type { Scruples } from '../../rules/state';

/** Three for each seat. */
const DILEMMAS = [
  ...['attic-letters', 'mars', 'salt'],
  ...['sealed-envelope', 'piano', 'jigsaw'],
  ...['parrot', 'trumpet', 'umbrella'],
];
const REPLIES: readonly Reply[] = ['no', 'yes', 'depends'];

export function lesson(): Lesson<Scruples, Deck> {
  return {
    seats: 3,
    options: { handSize: 3 },
    deck: { family: true },
    stack(entry) {
      const { secret } = entry;
      if (secret?.type === 'dilemmas') return { secret: { ...secret, order: withOnTop(DILEMMAS, secret.order) } };
      return secret?.type === 'replies' ? { secret: { ...secret, order: withOnTop(REPLIES, secret.order) } } : entry;
    },
    steps: [
      {
        say: msg`You are Rookie, and you need a No. Moss never snoops. Tap the dilemma about the <b>attic</b>, and then <b>Moss</b>.`,
        ifWrong: t`You cannot be sure of that answer. Moss never snoops, so would say No to reading private letters.`,
        judge: (move) =>
          move.type === 'ask' && move.card === 'attic-letters' && move.seat === MOSS ? 'done' : 'wrong',
        others: movesBy<Deck>(MOSS, { type: 'answer', reply: 'no' }),
      },
      {
        say: msg`You guessed right, so you hold one dilemma fewer. The first with none wins. Tap <b>Nobody challenges</b>.`,
        ifWrong: t`A challenge says that the answer was a lie. This one is just like Moss, so you would lose the vote.`,
        judge: byMove('carry-on'),
        others: [
          ...movesBy<Deck>(MOSS, { type: 'ask', card: 'sealed-envelope', seat: WICK }),
          ...movesBy<Deck>(WICK, { type: 'answer', reply: 'no' }),
          { kind: 'call', seat: MOSS, id: 'let-stand' },
        ],
      },
      {
        say: msg`Wick is the nosiest person you know, and just said No. Answers may be lies! Tap <b>I challenge!</b>`,
        ifWrong: t`Wick would open that envelope at once. Challenge the answer.`,
        judge: byMove('call'),
      },
      {
        say: msg`You have 30 seconds to tell the table why Wick lied. Then tap <b>Wick’s turn to defend</b>.`,
        ifWrong: t`There is nobody to convince in this hand, so go straight on to Wick’s turn.`,
        judge: byMove('carry-on'),
        others: [
          ...movesBy<Deck>(WICK, { type: 'carry-on' }),
          { kind: 'vote', seat: MOSS, vote: 'no' },
          { kind: 'vote', seat: WICK, vote: 'yes' },
        ],
      },
      {
        say: msg`Wick has had 30 seconds too, and now everyone votes in secret. Tap <b>Lied</b>.`,
        ifWrong: t`That would be a vote for Wick. You made the challenge, so vote that Wick lied.`,
        judge: (move) => (move.type === 'vote' && move.id === 'no' ? 'done' : 'wrong'),
        others: [{ kind: 'reveal' }],
      },
      {
        say: msg`Two to one! The winner hands the loser a dilemma. Tap <b>Rookie picks a card</b>.`,
        ifWrong: t`The vote is over. Go on, and pick a card for Wick.`,
        judge: byMove('carry-on'),
      },
      {
        say: msg`Give away the one that is hardest to predict. Tap the dilemma about <b>Mars</b>, and <b>Hand it to Wick</b>.`,
        ifWrong: t`Pick either dilemma, and hand it to Wick.`,
        judge: byMove('give'),
      },
    ],
    lastWords: t`One dilemma left: guess right once more and you would win. A real match starts with five. Once a match, anyone may plead the Fifth and refuse to answer.`,
  };
}
