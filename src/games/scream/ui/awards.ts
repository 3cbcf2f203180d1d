import { plural, t } from '@lingui/core/macro';
import { type Award, awardForMost, withFacts } from '../../../game-kit/awards';
import type { PlayedMatch } from '../../../game-kit/game-screens';
import { FactsSchema } from '../rules/outcome';

export function awards(played: readonly PlayedMatch[]): Award[] {
  const matches = withFacts(FactsSchema, played);
  const amounts = (count: 'screamsHeld' | 'bluffsCaught' | 'caughtBluffing') =>
    matches.flatMap(({ facts, players }) => facts.map((own, seat) => [players[seat], own[count]] as const));
  return [
    ...awardForMost(t`Best scream`, amounts('screamsHeld'), (screams) =>
      plural(screams, { one: 'Screamed with the lowest total', other: 'Screamed with the lowest total # times' }),
    ),
    ...awardForMost(t`Bluff catcher`, amounts('bluffsCaught'), (bluffs) =>
      plural(bluffs, { one: 'Caught # bluff', other: 'Caught # bluffs' }),
    ),
    ...awardForMost(t`Worst bluffer`, amounts('caughtBluffing'), (times) =>
      plural(times, { one: 'Caught bluffing once', other: 'Caught bluffing # times' }),
    ),
  ];
}
