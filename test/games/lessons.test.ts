import { expect, test } from 'vitest';
import { seededRandom } from '../../src/engine/random';
import { dealGuidedHand, playLearner, playScripted } from '../../src/features/learn/guided-hand';
import { GAMES } from '../../src/games';

/** Everything that the rules let the learner do. */
function actionsOf({ ruleSet: { referee, dealer }, position }) {
  const moves = dealer.waitingFor(position).includes(0) ? dealer.moves(position, 0) : [];
  const voting = referee.turnStatus(position.state).ballot ? ['yes', 'no'] : [];
  return [
    ...moves
      .filter(({ type }) => type !== 'unpick' && type !== 'trade')
      .map((move) => ({ kind: 'move', moves: [{ seat: 0, move }] })),
    ...(referee.calls?.(position.state, 0, 0) ?? []).map(({ id }) => ({ kind: 'call', seat: 0, id })),
    ...voting.map((vote) => ({ kind: 'vote', seat: 0, vote })),
  ];
}

const dealtGames = GAMES.filter((game) => game.loadDealer);

test.each(dealtGames)(
  'whichever accepted moves the learner makes, the guided hand of $id reaches its end',
  async (game) => {
    const { lesson } = await import(`../../src/games/${game.id}/ui/rules/lesson.ts`);
    const [referee, dealer] = [await game.loadReferee(), await game.loadDealer()];
    let refused = 0;
    for (let seed = 1; seed <= 20; seed++) {
      const world = { random: seededRandom(seed), now: 0 };
      let hand = dealGuidedHand(referee, dealer, lesson(), world);
      while (hand.step < hand.lesson.steps.length) {
        const outcomes = actionsOf(hand).map((action) => playLearner(hand, action, world));
        const accepted = outcomes.filter(Boolean);
        refused += outcomes.length - accepted.length;
        expect(accepted.length, `step ${hand.step + 1}`).toBeGreaterThan(0);
        hand = accepted[world.random(accepted.length)];
        while (hand.waiting.length > 0) hand = playScripted(hand, world);
      }
    }
    expect(refused).toBeGreaterThan(0);
  },
);
