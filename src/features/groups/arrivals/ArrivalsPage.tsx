import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { switchGroup } from '../../../storage/group-edits';
import type { Group } from '../../../storage/groups';
import { bringBack, followRemovedMatches } from '../../../storage/removed-matches';
import type { Arrival } from '../../../storage/sync-status';
import { Button } from '../../../ui/Button';
import { dateAndTime, shortDate } from '../../../ui/dates';
import { ListRow } from '../../../ui/ListRow';
import { href } from '../../../ui/navigation';
import { tryEdit } from '../../../ui/results/try-edit';
import { gameName } from '../../../ui/results/wording';
import { Screen } from '../../../ui/Screen';
import { useServices, useStore } from '../../../ui/services';
import { dotted } from '../../../ui/words';
import { ResultLine } from '../ResultLine';
import { groupName, outcomeOf } from '../wording';
import { markRemovalsSeen } from './seen-removals';
import { describeArrivals } from './wording';

const FIRST_ROWS = 20;

/** `#/groups/arrivals`: the matches that other phones removed, which can be brought back, and what sync has brought. */
export function ArrivalsPage(): JSX.Element {
  const store = useStore();
  const { sync, toast, go } = useServices();
  const groups = store.groups.rows.value;
  const arrivals = sync.value?.arrivals.value.slice(-FIRST_ROWS).reverse() ?? [];
  const nameOf = (group?: Group): string | undefined => (group && groups.length > 1 ? groupName(group) : undefined);

  const show = ({ group, nights: [night, another] }: Arrival): Promise<unknown> =>
    tryEdit(toast, async () => {
      if (groups.some(({ id }) => id === group)) await switchGroup(store, group);
      go(night && !another ? href('history', 'night', night) : href('history', 'nights'));
    });

  return (
    <Screen title={t`From other phones`} back="#/groups">
      {groups.map((group) => (
        <RemovedMatches key={group.id} group={group.id} name={nameOf(group)} />
      ))}
      <h2 class="group-heading">{t`Since you opened Tableside`}</h2>
      {arrivals.length === 0 && (
        <p class="panel quiet">
          {t`Nothing has arrived. What members’ phones bring is listed here, and so is any match that they delete.`}
        </p>
      )}
      {arrivals.map((arrival) => (
        <ListRow
          key={arrival}
          title={describeArrivals([arrival])}
          note={dotted(nameOf(groups.find(({ id }) => id === arrival.group)), dateAndTime(arrival.at))}
          onClick={() => show(arrival)}
        />
      ))}
    </Screen>
  );
}

function RemovedMatches({
  group,
  name,
}: {
  readonly group: string;
  readonly name: string | undefined;
}): JSX.Element | null {
  const store = useStore();
  const { toast } = useServices();
  const [shown, setShown] = useState(FIRST_ROWS);
  const removed = useMemo(() => followRemovedMatches(store, group), [group]).value;
  useEffect(() => markRemovalsSeen(group, removed), [removed]);
  if (removed.length === 0) return null;

  const restore = (ids: string[]): Promise<unknown> =>
    tryEdit(toast, async () => {
      await bringBack(store, group, ids);
      toast(plural({ matches: ids.length }, { one: '# match brought back', other: '# matches brought back' }));
    });

  return (
    <>
      <h2 class="group-heading">{dotted(t`Removed on another phone`, name)}</h2>
      <ul class="panel result-lines">
        {removed.slice(0, shown).map(({ result, how }) => {
          const date = shortDate(result.night);
          const fate = how === 'deleted' ? t({ message: 'deleted', context: 'a match' }) : t`moved to another group`;
          return (
            <li key={result.id}>
              <ResultLine title={result.title} note={dotted(date, outcomeOf(result, store.players.find), fate)} />
              <Button
                kind="outline"
                label={t`Bring back ${{ game: gameName(result) }} of ${date}`}
                onClick={() => restore([result.id])}
              >
                {t`Bring back`}
              </Button>
            </li>
          );
        })}
      </ul>
      {shown < removed.length && (
        <Button kind="quiet" onClick={() => setShown(shown * 2)}>
          {t`Show more`}
        </Button>
      )}
      {removed.length > 1 && (
        <Button onClick={() => restore(removed.map(({ result }) => result.id))}>
          {plural({ matches: removed.length }, { other: 'Bring back all # matches' })}
        </Button>
      )}
      <p class="small quiet">{t`A match that you bring back returns on every member’s phone.`}</p>
    </>
  );
}
