import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { changeKey, leaveGroup } from '../../storage/group-edits';
import { eraseGroup, mergeGroups } from '../../storage/group-moves';
import { ConfirmDialog } from '../../ui/Dialog';
import { useServices, useStore } from '../../ui/services';
import { isolated } from '../../ui/words';
import { GroupSelect } from './GroupSwitch';
import type { GroupDialogProps } from './group-dialogs';
import { useEdit } from './use-edit';
import { groupName } from './wording';

// None of these can be undone on this phone alone, so each asks first.

export function ChangeKeyDialog({ group, onClose }: GroupDialogProps): JSX.Element {
  const store = useStore();
  const { go } = useServices();
  const [, edit] = useEdit();
  return (
    <ConfirmDialog
      title={t`Change the key?`}
      confirm={t`Change the key`}
      onClose={onClose}
      onConfirm={() => edit(() => changeKey(store, group.id).then(() => go('#/groups/invite')))}
    >
      <p>{t`Every other phone stops syncing with this one, and keeps what it has.`}</p>
      <p>{t`You get a new invitation. Send it to everyone who is staying: until they open it, their phones still sync with the one that you want to shut out.`}</p>
    </ConfirmDialog>
  );
}

export function LeaveDialog({ group, onClose }: GroupDialogProps): JSX.Element {
  const store = useStore();
  const [, edit] = useEdit();
  return (
    <ConfirmDialog
      title={t`Leave ${{ group: isolated(groupName(group)) }}?`}
      confirm={t`Leave the group`}
      onClose={onClose}
      onConfirm={() => edit(() => leaveGroup(store, group.id).then(onClose))}
    >
      <p>{t`This phone stops syncing. It keeps the history, and so do the others. To come back you need an invitation.`}</p>
    </ConfirmDialog>
  );
}

export function MergeDialog({ group, onClose }: GroupDialogProps): JSX.Element | null {
  const store = useStore();
  const [, edit] = useEdit();
  const [chosen, choose] = useState<string>();
  const others = store.groups.rows.value.filter(({ id }) => id !== group.id);
  const into = others.find(({ id }) => id === chosen) ?? others[0];
  if (!into) return null;
  const [from, to] = [isolated(groupName(group)), isolated(groupName(into))];
  return (
    <ConfirmDialog
      title={t`Merge into another group`}
      confirm={t`Merge`}
      onClose={onClose}
      onConfirm={() => edit(() => mergeGroups(store, group.id, into.id).then(onClose))}
    >
      <GroupSelect label={t`Merge into`} groups={others} chosen={into.id} onChange={choose} />
      <p>{t`Every match and night of ${from} becomes part of ${to}. Players of the same name are one person.`}</p>
      {into.key && <p>{t`Every member of ${to} gets them.`}</p>}
    </ConfirmDialog>
  );
}

export function EraseDialog({ group, matches, onClose }: GroupDialogProps & { readonly matches: number }): JSX.Element {
  const store = useStore();
  const [, edit] = useEdit();
  return (
    <ConfirmDialog
      title={t`Remove ${{ group: isolated(groupName(group)) }}?`}
      confirm={t`Remove from this phone`}
      danger
      onClose={onClose}
      onConfirm={() => edit(() => eraseGroup(store, group.id).then(onClose))}
    >
      <p>
        {plural(matches, {
          0: 'It has no finished match. Any match of this group that is still being played is erased.',
          one: 'Its # match is erased from this phone, as is any that is still being played. This cannot be undone. Other phones keep theirs.',
          other:
            'Its # matches are erased from this phone, as is any that is still being played. This cannot be undone. Other phones keep theirs.',
        })}
      </p>
    </ConfirmDialog>
  );
}
