import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { pushToGroup } from '../../engine/lists';
import type { ShownResult } from '../../records/history';
import { moveMatches } from '../../storage/group-moves';
import { followHistory } from '../../storage/history';
import { Button } from '../../ui/Button';
import { fullDate } from '../../ui/results/dates';
import { tryEdit } from '../../ui/results/try-edit';
import { Screen } from '../../ui/Screen';
import { useServices, useStore } from '../../ui/services';
import { isolated } from '../../ui/words';
import { GroupSelect } from './GroupSwitch';
import { ResultLine } from './ResultLine';
import { useEdit } from './use-edit';
import { groupName, outcomeOf } from './wording';

const FIRST_NIGHTS = 10;

/** `#/groups/move`: moves single matches or whole nights from the current group to another. */
export function MovePage(): JSX.Element {
  const store = useStore();
  const { toast } = useServices();
  const [busy, edit] = useEdit();
  const [ticked, setTicked] = useState<ReadonlySet<string>>(new Set());
  const [chosen, choose] = useState<string>();
  const [shown, setShown] = useState(FIRST_NIGHTS);
  const results = useMemo(() => followHistory(store), []).value?.results;
  const nights = useMemo(() => latestNightsFirst(results ?? []), [results]);
  const from = store.groups.current.value;
  const others = store.groups.rows.value.filter(({ id }) => id !== from.id);
  const into = others.find(({ id }) => id === chosen) ?? others[0];
  const frame = { title: t`Move matches`, subtitle: groupName(from), back: '#/groups' };
  if (!into)
    return (
      <Screen {...frame}>
        <p class="panel quiet">{t`This phone has no other group to move matches to.`}</p>
      </Screen>
    );

  const ids = (results ?? []).map(({ id }) => id).filter((id) => ticked.has(id));
  const [matches, to] = [ids.length, isolated(groupName(into))];
  const tick = (some: readonly ShownResult[], on: boolean): void => {
    const changed = new Set(some.map(({ id }) => id));
    setTicked(new Set(on ? [...ticked, ...changed] : [...ticked].filter((id) => !changed.has(id))));
  };
  const move = (): void =>
    edit(async () => {
      const undo = await moveMatches(store, ids, into.id);
      setTicked(new Set());
      toast(plural(matches, { one: `# match moved to ${to}`, other: `# matches moved to ${to}` }), {
        label: t`Undo`,
        run: () => void tryEdit(toast, undo),
      });
    });

  return (
    <Screen
      {...frame}
      busy={busy}
      actions={
        <Button kind="primary" disabled={matches === 0} onClick={move}>
          {plural(matches, { 0: 'Tick the matches to move', one: 'Move # match', other: 'Move # matches' })}
        </Button>
      }
    >
      <GroupSelect label={t`Move to`} groups={others} chosen={into.id} onChange={choose} />
      {into.key && <p class="small quiet">{t`Every member of ${to} gets them.`}</p>}
      {from.key && (
        <p class="small quiet">
          {t`They leave ${{ group: isolated(groupName(from)) }} on every phone. Its members see that, and can bring them back.`}
        </p>
      )}
      {results?.length === 0 && <p class="panel quiet">{t`This group has no matches.`}</p>}
      {nights.slice(0, shown).map(([night, played]) => (
        <div key={night} class="panel tick-list">
          <label>
            <input
              type="checkbox"
              checked={played.every(({ id }) => ticked.has(id))}
              onChange={({ currentTarget }) => tick(played, currentTarget.checked)}
            />
            <b>{fullDate(night)}</b>
          </label>
          {played.map((result) => (
            <label key={result.id}>
              <input
                type="checkbox"
                checked={ticked.has(result.id)}
                onChange={({ currentTarget }) => tick([result], currentTarget.checked)}
              />
              <ResultLine title={result.title} note={outcomeOf(result, store.players.find)} />
            </label>
          ))}
        </div>
      ))}
      {shown < nights.length && (
        <Button kind="outline" onClick={() => setShown(shown * 2)}>
          {t`Earlier nights`}
        </Button>
      )}
    </Screen>
  );
}

function latestNightsFirst(results: readonly ShownResult[]): [string, ShownResult[]][] {
  const nights = new Map<string, ShownResult[]>();
  for (const result of results) pushToGroup(nights, result.night, result);
  return [...nights].reverse();
}
