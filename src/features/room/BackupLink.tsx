import { t } from '@lingui/core/macro';
import { DatabaseBackup } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button } from '../../ui/Button';

export function BackupLink(): JSX.Element {
  return (
    <Button kind="outline" Icon={DatabaseBackup} href="#/settings">
      {t`Make a backup`}
    </Button>
  );
}
