import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { nightOf } from '../../records/night';
import { followGroupPhones } from '../../storage/group-phones';
import type { Arrival } from '../../storage/sync-status';
import { useServices, useStore } from '../../ui/services';
import { isolated } from '../../ui/words';

/** By the owner of each phone: the earlier nights that it has brought tonight. */
function nightsBrought(arrivals: readonly Arrival[], group: string): Map<string, Set<string>> {
  const tonight = nightOf(Date.now());
  const brought = new Map<string, Set<string>>();
  for (const { from, nights } of arrivals.filter((each) => each.group === group && nightOf(each.at) === tonight)) {
    for (const night of nights) if (night !== tonight) brought.set(from, (brought.get(from) ?? new Set()).add(night));
  }
  return brought;
}

function broughtText(owner: string, nights: number): string {
  const player = isolated(owner);
  return owner
    ? plural(nights, {
        one: `${player}’s phone brought # night that this one had missed.`,
        other: `${player}’s phone brought # nights that this one had missed.`,
      })
    : plural(nights, {
        one: 'Another phone brought # night that this one had missed.',
        other: 'Another phone brought # nights that this one had missed.',
      });
}

interface GroupNewsProps {
  readonly group: string;
  /** Tonight's results, if this phone has them. */
  readonly results?: readonly { readonly id: string }[];
}

/** What sync has done for a group: what other phones brought, and how many of them have tonight's results. */
export function GroupNews({ group, results = [] }: GroupNewsProps): JSX.Element {
  const store = useStore();
  const arrivals = useServices().sync.value?.arrivals.value ?? [];
  const others = useMemo(() => followGroupPhones(store, group), [group]).value ?? [];
  const holders = 1 + others.filter((phone) => phone.holds(results)).length;
  const phones = 1 + others.length;
  return (
    <div class="small quiet" role="status">
      {[...nightsBrought(arrivals, group)].map(([owner, nights]) => (
        <p key={owner}>{broughtText(owner, nights.size)}</p>
      ))}
      {results.length > 0 && others.length > 0 && (
        <p>{t`Tonight’s results are on ${holders} of the group’s ${phones} phones.`}</p>
      )}
    </div>
  );
}
