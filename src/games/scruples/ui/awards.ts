import { plural, t } from '@lingui/core/macro';
import { type Award, awardForMost, withFacts } from '../../../game-kit/awards';
import type { PlayedMatch } from '../../../game-kit/game-screens';
import { FactsSchema } from '../rules/facts';

export function awards(played: readonly PlayedMatch[]): Award[] {
  const matches = withFacts(FactsSchema, played);
  const challenges = matches.flatMap(({ facts, players }) =>
    facts.challenges.map(([challenger, defendant, winner]) => ({ challenger, defendant, winner, players })),
  );
  return [
    ...awardForMost(
      t`Best liar`,
      challenges.map(({ defendant, winner, players }) => [players[defendant], Number(winner === defendant)]),
      (votes) => plural(votes, { one: 'Believed in # vote', other: 'Believed in # votes' }),
    ),
    ...awardForMost(
      t`Lie detector`,
      challenges.map(({ challenger, winner, players }) => [players[challenger], Number(winner === challenger)]),
      (won) => plural(won, { one: 'Won # challenge', other: 'Won # challenges' }),
    ),
    ...awardForMost(
      t`Mind reader`,
      matches.flatMap(({ facts, players }) =>
        facts.predictions.map(([asker, , , right]) => [players[asker], right] as const),
      ),
      (answers) => plural(answers, { one: 'Guessed # answer right', other: 'Guessed # answers right' }),
    ),
  ];
}
