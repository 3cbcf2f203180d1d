import { plural, t } from '@lingui/core/macro';
import { RadioTower, Smartphone, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { ResultRecord } from '../../records/schemas';
import { followGroupPhones, forgetPhone } from '../../storage/group-phones';
import type { Group } from '../../storage/groups';
import type { GroupSyncStatus } from '../../storage/sync-status';
import { IconButton } from '../../ui/Button';
import { dateAndTime } from '../../ui/dates';
import { ListRow } from '../../ui/ListRow';
import { tryEdit } from '../../ui/results/try-edit';
import { useServices, useStore } from '../../ui/services';
import { dotted, isolated, listOf } from '../../ui/words';
import { hostOf } from './addresses';
import { RelayDialog } from './group-dialogs';
import { phoneName } from './wording';

function describeSync({ relay }: Group, status: GroupSyncStatus | undefined): string {
  if (!relay)
    return t`This group has no relay, so its phones do not sync by themselves. After a night, use Send to the group.`;
  if (status?.trouble === 'other-relay-version')
    return t`The relay runs another version of Tableside. Update this app or the relay.`;
  if (!status?.connected) return t`Not connected to the relay. This phone catches up once it is.`;
  if (status.trouble === 'newer-phone')
    return t`Another phone has a newer version of Tableside. Update this app to get all of its matches.`;
  if (status.trouble === 'not-saved')
    return t`What another phone sent could not be saved. This phone’s storage may be full.`;
  if (status.receiving)
    return plural(
      { matches: status.received },
      { 0: 'Syncing…', one: 'Syncing: # match so far', other: 'Syncing: # matches so far' },
    );
  if (status.phones.length === 0)
    return t`No other member has Tableside open. Phones sync when two have it open at once.`;
  return t`Online now: ${{ phones: listOf(status.phones.map(phoneName)) }}`;
}

/** How sync stands for a shared group, in a sentence. */
export function OnlinePhones({ group }: { readonly group: Group }): JSX.Element {
  const status = useServices().sync.value?.groups.value.get(group.id);
  const live = status?.connected && !status.trouble && status.phones.length > 0;
  return (
    <p class="sync-line small" role="status" data-live={live || undefined}>
      {describeSync(group, status)}
    </p>
  );
}

/** A shared group's phones, and the relay between them. */
export function Phones({
  group,
  results,
}: {
  readonly group: Group;
  readonly results: readonly ResultRecord[];
}): JSX.Element {
  const store = useStore();
  const { toast } = useServices();
  const [editingRelay, setEditingRelay] = useState(false);
  const others = useMemo(() => followGroupPhones(store, group.id), [group.id]).value ?? [];
  const owner = group.owner && store.players.find(group.owner)?.name;
  return (
    <>
      <OnlinePhones group={group} />
      <ul class="panel result-lines" aria-label={t`Phones`}>
        <li>
          <Smartphone size={20} aria-hidden />
          <span class="result-line">
            <b>{t`This phone`}</b> {owner && <span class="small quiet">{isolated(owner)}</span>}
          </span>
        </li>
        {others.map(({ phone, owner, seenAt, holds }) => (
          <li key={phone}>
            <Smartphone size={20} aria-hidden />
            <span class="result-line">
              <b>{phoneName(owner)}</b>{' '}
              <span class="small quiet">
                {dotted(holds(results) ? t`Has every match` : t`Lacks some matches`, dateAndTime(seenAt))}
              </span>
            </span>
            <IconButton
              Icon={X}
              label={t`Take ${{ phone: phoneName(owner) }} off this list`}
              onClick={() =>
                tryEdit(toast, async () => {
                  await forgetPhone(store, group.id, phone);
                  toast(t`It is listed again if it syncs. To shut it out, change the key.`);
                })
              }
            />
          </li>
        ))}
      </ul>
      <ListRow
        Icon={RadioTower}
        title={t`Relay`}
        note={group.relay ? hostOf(group.relay) : t({ message: 'None', context: 'no relay' })}
        onClick={() => setEditingRelay(true)}
      />
      {editingRelay && <RelayDialog group={group} onClose={() => setEditingRelay(false)} />}
    </>
  );
}
