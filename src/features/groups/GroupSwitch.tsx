import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { switchGroup } from '../../storage/group-edits';
import type { Group } from '../../storage/groups';
import { tryEdit } from '../../ui/results/try-edit';
import { Select } from '../../ui/Select';
import { useServices, useStore } from '../../ui/services';
import { alphabetical } from '../../ui/words';
import { groupName } from './wording';

interface GroupSelectProps {
  readonly label: string;
  readonly groups: readonly Group[];
  readonly chosen: string | undefined;
  onChange(group: string): void;
}

export function GroupSelect({ label, groups, chosen, onChange }: GroupSelectProps): JSX.Element {
  const choices = groups
    .map((group) => ({ value: group.id, label: groupName(group) }))
    .sort((one, other) => alphabetical(one.label, other.label));
  return <Select label={label} choices={choices} isChosen={(id) => id === chosen} onChange={onChange} />;
}

/** Chooses the group that History shows and new matches go to. */
export function GroupSwitch(): JSX.Element {
  const store = useStore();
  const { toast } = useServices();
  return (
    <div class="group-switch">
      <GroupSelect
        label={t`Group`}
        groups={store.groups.rows.value}
        chosen={store.groups.currentId.value}
        onChange={(id) => tryEdit(toast, () => switchGroup(store, id))}
      />
    </div>
  );
}
