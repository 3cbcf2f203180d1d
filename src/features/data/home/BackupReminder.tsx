import { plural, t } from '@lingui/core/macro';
import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { readLocal, writeLocal } from '../../../platform/web-storage';
import { nightsSince } from '../../../storage/recent-nights';
import { IconButton } from '../../../ui/Button';
import { useServices, useStore } from '../../../ui/services';
import { BackupButton } from './BackupButton';

/** The latest night at the time that the reminder was put off. */
const PUT_OFF = 'tableside.backup-put-off';

/** Counting stops here, so that Home does the same work however long the history is. */
const MOST_NIGHTS_COUNTED = 10;

/** A line on Home. Once put off, it stays away until another night has been played. */
export function BackupReminder(): JSX.Element | null {
  const store = useStore();
  const since = useServices().settings.lastBackupAt.value;
  const [nights, setNights] = useState<readonly string[]>([]);
  const [putOff, setPutOff] = useState(() => readLocal(PUT_OFF));
  useEffect(() => void nightsSince(store, since, MOST_NIGHTS_COUNTED).then(setNights, () => undefined), [since]);
  const [latest] = nights;
  if (!latest || latest === putOff) return null;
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
