import { msg, t } from '@lingui/core/macro';
import { byMove, type Lesson, type LessonStep, MOSS, movesBy, withOnTop } from '../../../../game-kit/lesson';
import type { ScreamDeck } from '../../dealer';
import type { Move } from '../../dealer/moves';
import { stageOf } from '../../dealer/stages';
import type { Scream } from '../../rules/referee';

// A card's id is its position in this order. Each campsite's first card is face up.
const LEARNERS = [12, 9, 9, 7, 11, 10];
const OPPONENTS = [8, 3, 13, 5, 6, 4];
const FIRST_DISCARD = 10;
/** The learner and Moss draw in turn. */
const DECK = [3, 13, 2, 11, 1, 2, 12];
const DRAWN_THREE = LEARNERS.length + OPPONENTS.length + 1;

const moss = (...moves: readonly Move[]) => movesBy<ScreamDeck>(MOSS, ...moves);
const pick = (card: number): Move => ({ type: 'pick', card });
const MOSS_DISCARDS = moss({ type: 'draw' }, { type: 'discard' });

/** Picks exactly these cards, and confirms. */
function byPicking(...cards: readonly number[]): LessonStep<Scream, ScreamDeck>['judge'] {
  return (move, before) => {
    const stage = stageOf(before);
    if (move.type === 'pick' || move.type === 'unpick') return cards.includes(move.card) ? 'on-the-way' : 'wrong';
    return move.type === 'confirm' && stage.kind === 'choose' && stage.picked.length === cards.length
      ? 'done'
      : 'wrong';
  };
}

export function lesson(): Lesson<Scream, ScreamDeck> {
  const drawInstead = t`You may take the top discard in a real match, but this one is high. Draw from the deck.`;
  return {
    seats: 2,
    options: { rounds: 1 },
    deck: { memory: 'shown' },
    stack: (entry) =>
      entry.secret
        ? { ...entry, secret: withOnTop([...LEARNERS, ...OPPONENTS, FIRST_DISCARD, ...DECK], entry.secret) }
        : entry,
    steps: [
      {
        say: msg`You are Rookie. Your six cards add up to 58, and the lowest total wins. Tap <b>Ready</b>.`,
        ifWrong: t`The order of your cards does not matter here. Tap Ready.`,
        judge: (move) => (move.type === 'trade' ? 'on-the-way' : byMove('ready')(move)),
        others: moss({ type: 'ready' }),
      },
      { say: msg`Each turn starts with a new card. Tap <b>Draw</b>.`, ifWrong: drawInstead, judge: byMove('draw') },
      {
        say: msg`A 3 is low, so keep it. Tap your highest card, the <b>12</b>, and then <b>Exchange 1 card</b>.`,
        ifWrong: t`Swapping the 3 for your 12 saves nine points, which is more than anything else. Pick only the 12.`,
        judge: byPicking(0),
        others: MOSS_DISCARDS,
      },
      {
        say: msg`Nine points saved. Moss threw a card away. Tap <b>Draw</b>.`,
        ifWrong: drawInstead,
        judge: byMove('draw'),
      },
      {
        say: msg`Matching cards can leave together. Tap one <b>9</b>, the other <b>9</b>, and <b>Exchange 2 cards</b>.`,
        ifWrong: t`Only your two 9s match. Pick both, and you will have one card fewer.`,
        judge: byPicking(1, 2),
        others: [...moss({ type: 'pass' }), ...MOSS_DISCARDS],
      },
      {
        say: msg`Moss believed you, and never saw those cards. Tap <b>Draw</b>.`,
        ifWrong: drawInstead,
        judge: byMove('draw'),
      },
      {
        say: msg`So bluff! Pretend that your <b>7</b>, <b>11</b> and <b>10</b> match: tap them, and <b>Exchange 3 cards</b>.`,
        ifWrong: t`Keep your low cards. Pick all three high ones: they are face down, so Moss cannot tell that they differ.`,
        judge: byPicking(3, 4, 5),
        others: moss({ type: 'pass' }, { type: 'draw' }, pick(6), pick(7), pick(8), { type: 'confirm' }),
      },
      {
        say: msg`It worked. Now Moss claims three 8s, which is rare. Tap <b>Challenge</b>.`,
        ifWrong: t`Few campsites hold three of a kind, so this is probably a bluff. Catch it, and you get rid of a card.`,
        judge: byMove('challenge'),
      },
      {
        say: msg`Caught! Moss gains a card and you lose one. Tap your <b>3</b>, and <b>Get rid of it</b>.`,
        ifWrong: t`Losing a card is the prize for a right challenge. Your highest is the 3.`,
        judge: byPicking(DRAWN_THREE),
        others: moss({ type: 'place', to: MOSS, end: 'right' }),
      },
      {
        say: msg`With two cards or fewer you may end the round. Yours add up to only 3. Tap <b>Scream!</b>`,
        ifWrong: t`You are far lower than Moss, and waiting only gives Moss time. A screamer who is lowest scores 0.`,
        judge: byMove('scream'),
        others: MOSS_DISCARDS,
      },
      {
        say: msg`Moss had one last turn. You are lowest, so you score 0. If not, it costs 10 extra. Tap <b>See the result</b>.`,
        ifWrong: t`The round is over. Tap See the result.`,
        judge: byMove('ready'),
      },
    ],
    lastWords: t`A real match has three rounds. Cards from 5 up also have an action: touch one to see what it does.`,
  };
}
