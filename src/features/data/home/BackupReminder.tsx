import { plural, t } from '@lingui/core/macro';
import { X } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { readLocal, writeLocal } from '../../../platform/web-storage';
import { nightOf } from '../../../records/night';
import { followGroupPhones } from '../../../storage/group-phones';
import { nightsOnlyHere } from '../../../storage/recent-nights';
import { IconButton } from '../../../ui/Button';
import { useServices, useStore } from '../../../ui/services';
import { BackupButton } from './BackupButton';

/** The latest night at the time that the reminder was put off. */
const PUT_OFF = 'tableside.backup-put-off';

/** Counting stops here, so that Home does the same work however long the history is. */
const MOST_NIGHTS_COUNTED = 10;

/**
 * A line on Home about the nights that are over, or `otherwise` when none needs a backup. A night that another
 * member's phone holds needs none. Once put off, it stays away until another night is over.
 */
export function BackupReminder({ otherwise }: { readonly otherwise: ComponentChildren }): ComponentChildren {
  const store = useStore();
  const since = useServices().settings.lastBackupAt.value;
  const tonight = nightOf(Date.now());
  const [unsaved, setUnsaved] = useState<readonly string[] | null>(null);
  const [putOff, setPutOff] = useState(() => readLocal(PUT_OFF));
  const group = store.groups.current.value;
  // A sync while Home is open may take the reminder away.
  const phones = useMemo(() => (group.key ? followGroupPhones(store, group.id) : null), [group.id, group.key])?.value;
  useEffect(() => {
    // One more than are counted, as tonight may be among them.
    nightsOnlyHere(store, since, MOST_NIGHTS_COUNTED + 1).then(setUnsaved, () => setUnsaved([]));
  }, [since, phones]);
  if (!unsaved) return null;
  const nights = unsaved.filter((night) => night < tonight);
  const [latest] = nights;
  if (!latest || latest === putOff) return otherwise;
  const many = nights.length >= MOST_NIGHTS_COUNTED;
  return (
    <div class="banner">
      <p>
        {many
          ? t`Many game nights are not backed up.`
          : plural(
              { nights: nights.length },
              { one: '# game night is not backed up.', other: '# game nights are not backed up.' },
            )}
      </p>
      <BackupButton kind="quiet" />
      <IconButton
        Icon={X}
        label={t`Remind me after the next night`}
        onClick={() => {
          writeLocal(PUT_OFF, latest);
          setPutOff(latest);
        }}
      />
    </div>
  );
}
