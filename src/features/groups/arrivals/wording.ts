import { plural, t } from '@lingui/core/macro';
import type { Arrival } from '../../../storage/sync-status';
import { dotted } from '../../../ui/words';
import { phoneName } from '../wording';

function countOf(arrivals: readonly Arrival[], list: 'added' | 'edited' | 'removed' | 'nights'): number {
  return new Set(arrivals.flatMap((arrival) => arrival[list])).size;
}

/** "From Ben’s phone · 3 new matches from 2 nights · 1 match removed" */
export function describeArrivals(arrivals: readonly Arrival[]): string {
  const [added, nights, removed] = [
    countOf(arrivals, 'added'),
    countOf(arrivals, 'nights'),
    countOf(arrivals, 'removed'),
  ];
  const edited = countOf(arrivals, 'edited');
  const [first = '', ...others] = new Set(arrivals.map(({ from }) => from));
  const source = others.length > 0 ? t`From other phones` : t`From ${{ phone: phoneName(first) }}`;
  const changes = dotted(
    added > 0 &&
      (nights > 1
        ? plural(nights, { other: `${{ matches: added }} new matches from # nights` })
        : plural(added, { one: '# new match', other: '# new matches' })),
    edited > 0 && plural(edited, { one: '# match changed', other: '# matches changed' }),
    removed > 0 && plural(removed, { one: '# match removed', other: '# matches removed' }),
  );
  return dotted(source, changes || t`Names or notes changed`);
}
