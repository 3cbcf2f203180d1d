import { range } from '../../../engine/lists';
import { pick, type Random } from '../../../engine/random';
import type { SeatFacts } from '../rules/outcome';

const ROUNDS = 3;
const CHALLENGES = 8;

/** Splits each final score over the rounds. Each round has a screamer, and those with a knack see through bluffs. */
export function sampleFacts(totals: readonly number[], knack: readonly number[], random: Random): SeatFacts[] {
  const seats = range(totals.length);
  const winner = totals.indexOf(Math.min(...totals));
  // The winner screams first, and is right. Others may be wrong.
  const screams = range(ROUNDS).map((round) => ({
    seat: round === 0 ? winner : pick(seats, random),
    held: round === 0 || (round < ROUNDS - 1 && random(3) > 0),
  }));
  const challenges = range(CHALLENGES).map(() => {
    const by = pick(seats, random);
    const of = (by + 1 + random(seats.length - 1)) % seats.length;
    return { by, of, bluff: random(10) < 2 + (knack[by] ?? 0) };
  });
  return seats.map((seat) => {
    const own = screams.filter((scream) => scream.seat === seat);
    let left = totals[seat] ?? 0;
    const scores = screams.map((scream, round) => {
      const share = round === ROUNDS - 1 ? left : Math.ceil(left / (ROUNDS - round));
      const score = scream.seat === seat && scream.held ? 0 : share;
      left -= score;
      return score;
    });
    const [made, faced] = [challenges.filter(({ by }) => by === seat), challenges.filter(({ of }) => of === seat)];
    return {
      scores,
      sums: scores.map((score) => score || 1 + random(6)),
      screams: own.length,
      screamsHeld: own.filter(({ held }) => held).length,
      challenges: made.length,
      bluffsCaught: made.filter(({ bluff }) => bluff).length,
      challenged: faced.length,
      caughtBluffing: faced.filter(({ bluff }) => bluff).length,
    };
  });
}
