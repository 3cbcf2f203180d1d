import { t } from '@lingui/core/macro';
import {
  ArrowRightLeft,
  FileDown,
  Inbox,
  KeyRound,
  LogOut,
  Merge,
  Pencil,
  Plus,
  ScanLine,
  Trash2,
  UserPlus,
} from 'lucide-preact';
import type { ComponentType, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { followHistory } from '../../storage/history';
import { Button, IconButton } from '../../ui/Button';
import { ListRow } from '../../ui/ListRow';
import { Screen } from '../../ui/Screen';
import { useStore } from '../../ui/services';
import { dotted, matchCount } from '../../ui/words';
import { GroupSwitch } from './GroupSwitch';
import { ChangeKeyDialog, EraseDialog, LeaveDialog, MergeDialog } from './group-confirmations';
import { NameDialog, NewGroupDialog } from './group-dialogs';
import { Phones } from './Phones';
import { groupName } from './wording';

type Open = 'name' | 'new' | 'file' | 'key' | 'leave' | 'merge' | 'erase' | null;

/** `#/groups`: the current group, and the way to the others. */
export function GroupPage({ FileDialog }: { readonly FileDialog: ComponentType<{ onClose(): void }> }): JSX.Element {
  const store = useStore();
  const [open, setOpen] = useState<Open>(null);
  const group = store.groups.current.value;
  const several = store.groups.rows.value.length > 1;
  const results = useMemo(() => followHistory(store), []).value?.results;
  const played = results !== undefined && results.length > 0;
  const dialog = { group, onClose: () => setOpen(null) };
  return (
    <Screen
      title={group.name || several ? groupName(group) : t`Share your history`}
      subtitle={dotted(results && matchCount(results.length), !group.key && t`not shared`)}
      back="#/history"
      tools={<IconButton Icon={Pencil} label={t`Name the group`} onClick={() => setOpen('name')} />}
      actions={
        <div class="row link-actions">
          <Button href="#/history">{t`See History`}</Button>
          <Button kind="primary" Icon={UserPlus} href="#/groups/invite">
            {t`Invite friends`}
          </Button>
        </div>
      }
    >
      {several && <GroupSwitch />}
      {group.key ? (
        results && <Phones group={group} results={results} />
      ) : (
        <p class="quiet">
          {t`Invite the friends you play with, and every phone keeps the same history, whoever hosts. Nothing leaves this phone until you do.`}
        </p>
      )}
      <ListRow
        Icon={Inbox}
        title={t`From other phones`}
        note={t`What arrived, and what was deleted`}
        href="#/groups/arrivals"
      />
      {played && (
        <ListRow
          Icon={FileDown}
          title={t`A file of this group`}
          note={t`All its matches, to send or keep`}
          onClick={() => setOpen('file')}
        />
      )}

      <h2 class="group-heading">{t`Other groups`}</h2>
      <ListRow Icon={ScanLine} title={t`Join a group`} note={t`Scan or paste an invitation`} href="#/groups/scan" />
      <ListRow
        Icon={Plus}
        title={t`New group`}
        note={t`A separate history, for other friends`}
        onClick={() => setOpen('new')}
      />
      {several && played && <ListRow Icon={ArrowRightLeft} title={t`Move matches`} href="#/groups/move" />}
      {several && played && !group.key && (
        <ListRow Icon={Merge} title={t`Merge into another group`} onClick={() => setOpen('merge')} />
      )}

      {(group.key || several) && <h2 class="group-heading">{t`Leaving`}</h2>}
      {group.key && (
        <>
          <ListRow
            Icon={KeyRound}
            title={t`Change the key`}
            note={t`When someone has left, or lost their phone`}
            onClick={() => setOpen('key')}
          />
          <ListRow
            Icon={LogOut}
            title={t`Leave the group`}
            note={t`You keep its history`}
            onClick={() => setOpen('leave')}
          />
        </>
      )}
      {several && !group.key && (
        <ListRow Icon={Trash2} title={t`Remove from this phone`} onClick={() => setOpen('erase')} />
      )}

      {open === 'name' && <NameDialog {...dialog} />}
      {open === 'new' && <NewGroupDialog onClose={dialog.onClose} />}
      {open === 'file' && <FileDialog onClose={dialog.onClose} />}
      {open === 'key' && <ChangeKeyDialog {...dialog} />}
      {open === 'leave' && <LeaveDialog {...dialog} />}
      {open === 'merge' && <MergeDialog {...dialog} />}
      {open === 'erase' && <EraseDialog {...dialog} matches={results?.length ?? 0} />}
    </Screen>
  );
}
