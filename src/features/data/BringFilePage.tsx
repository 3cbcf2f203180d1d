import { t } from '@lingui/core/macro';
import { ClipboardPaste, FolderInput } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button } from '../../ui/Button';
import { Screen } from '../../ui/Screen';
import { useImporter } from './use-importer';

/** `#/settings/file`: importing on its own, for an empty History. */
export function BringFilePage(): JSX.Element {
  const { choose, paste, importer } = useImporter();
  return (
    <Screen
      title={t`Bring a file`}
      back="#/history"
      actions={
        <>
          <Button Icon={ClipboardPaste} onClick={paste}>{t`Paste cells`}</Button>
          <Button kind="primary" Icon={FolderInput} onClick={choose}>{t`Choose a file`}</Button>
        </>
      }
    >
      <p>{t`Tableside reads its own backups, a friend’s file of a group, spreadsheets of scores, and plays from BG Stats or BoardGameGeek.`}</p>
      <p class="quiet">{t`You see what a file holds before anything is added.`}</p>
      {importer}
    </Screen>
  );
}
