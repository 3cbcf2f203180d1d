import { plural, t } from '@lingui/core/macro';
import { sum } from '../../../engine/lists';
import { type Award, awardForMost, withFacts } from '../../../game-kit/awards';
import type { PlayedMatch } from '../../../game-kit/game-screens';
import { FactsSchema } from '../rules/facts';

export function awards(played: readonly PlayedMatch[], name: (player: string) => string): Award[] {
  const matches = withFacts(FactsSchema, played);
  const [cruellest] = matches
    .flatMap(({ facts: { biggest }, players }) =>
      biggest ? [{ by: players[biggest.seat], on: players[biggest.to], points: sum(biggest.cards) }] : [],
    )
    .sort((one, other) => other.points - one.points);
  const victim = cruellest?.on && name(cruellest.on);
  return [
    ...awardForMost(t`Cruellest meld`, cruellest ? [[cruellest.by, cruellest.points]] : [], (points) =>
      victim
        ? plural(points, { one: `# point on ${victim}`, other: `# points on ${victim}` })
        : plural(points, { one: '# point', other: '# points' }),
    ),
    ...awardForMost(
      t`Inventor`,
      matches.flatMap(({ facts, players }) =>
        facts.invented.map(({ seat, accepted }) => [players[seat], Number(accepted)] as const),
      ),
      (patterns) => plural(patterns, { one: '# new pattern accepted', other: '# new patterns accepted' }),
    ),
  ];
}
