import { range } from '../../../../engine/lists';
import { pick, type Random } from '../../../../engine/random';
import { type Facts, withPrediction } from '../../rules/facts';

const HAND = 5;

/** Each seat asks until it has its final number of cards. Those with a knack guess well, and the others lie well. */
export function sampleFacts(cardsLeft: readonly number[], knack: readonly number[], random: Random): Facts {
  const seats = range(cardsLeft.length);
  const facts: Facts = { predictions: [], challenges: [], fifths: seats.filter(() => random(4) === 0) };
  for (const asker of seats) {
    const others = seats.filter((seat) => seat !== asker);
    for (let cards = HAND; cards > (cardsLeft[asker] ?? 0); ) {
      const asked = pick(others, random);
      const right = random(12) < 3 + (knack[asker] ?? 0);
      facts.predictions = withPrediction(facts.predictions, asker, asked, right);
      if (right) cards -= 1;
      else if (random(6) === 0) {
        const winner = random(8) < 6 - (knack[asked] ?? 0) ? asked : asker;
        facts.challenges.push([asker, asked, random(10) === 0 ? null : winner]);
      }
    }
  }
  return facts;
}
