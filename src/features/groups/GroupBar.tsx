import { plural, t } from '@lingui/core/macro';
import { Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { followRemovedMatches } from '../../storage/removed-matches';
import { ListRow } from '../../ui/ListRow';
import { useStore } from '../../ui/services';
import { unseenRemovals } from './arrivals/seen-removals';
import { GroupSwitch } from './GroupSwitch';
import './groups.css';

/** The top of History: which group it shows, where there are several, and any deletions that nobody here has seen. */
export function GroupBar(): JSX.Element {
  const store = useStore();
  const group = store.groups.currentId.value;
  const matches = unseenRemovals(group, useMemo(() => followRemovedMatches(store, group), [group]).value).length;
  return (
    <>
      {store.groups.rows.value.length > 1 && <GroupSwitch />}
      {matches > 0 && (
        <ListRow
          Icon={Undo2}
          title={plural(matches, {
            one: '# match was removed on another phone',
            other: '# matches were removed on another phone',
          })}
          note={t`See which, or undo it`}
          href="#/groups/arrivals"
        />
      )}
    </>
  );
}
