import { plural, t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import type { ResultRecord } from '../../records/schemas';
import { followGroupPhones } from '../../storage/group-phones';
import { useStore } from '../../ui/services';

/** How many of the group's phones are known to hold these results. It says nothing where no other phone is known. */
export function OnWhichPhones({ results }: { readonly results: readonly ResultRecord[] }): ComponentChildren {
  const store = useStore();
  const group = store.groups.currentId.value;
  const others = useMemo(() => followGroupPhones(store, group), [group]).value ?? [];
  if (others.length === 0) return null;
  const [holding, phones] = [1 + others.filter(({ holds }) => holds(results)).length, 1 + others.length];
  return (
    <p class="small quiet" role="status">
      {holding === 1
        ? t`Only on this phone so far`
        : plural(phones, { other: `On ${holding} of the group’s # phones` })}
    </p>
  );
}
