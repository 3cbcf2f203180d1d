import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import type { OpenFailure } from '../../match/parse-match';
import { Button } from '../../ui/Button';
import { Screen } from '../../ui/Screen';
import type { OtherFeatures } from './other-features';

interface UnopenedMatchProps extends Pick<OtherFeatures, 'BackupButton'> {
  readonly failure: OpenFailure;
}

/** Says why a match cannot be opened, and offers a backup if the match is there to be saved. */
export function UnopenedMatch({ failure, BackupButton }: UnopenedMatchProps): JSX.Element {
  return (
    <Screen
      title={t({ message: 'Match', context: 'one playing of a game' })}
      back="#/"
      actions={
        <Button kind="primary" href="#/">
          {t`Home`}
        </Button>
      }
    >
      <p role="alert">{failureText(failure)}</p>
      {failure.reason !== 'missing' && <BackupButton>{t`Export a backup`}</BackupButton>}
    </Screen>
  );
}

function failureText(failure: OpenFailure): string {
  switch (failure.reason) {
    case 'unreadable':
      return t`This phone’s storage cannot be read just now. Reload to try again.`;
    case 'missing':
      return t`This match is not on this phone. It may have been deleted.`;
    case 'newer':
      return t`This match was saved by a newer Tableside. Update the app to open it; it is untouched.`;
    case 'damaged-record':
      return t`This match cannot be opened, because its record is damaged. It is kept as it is, and goes into backups.`;
    case 'damaged-setup':
      return t`This match cannot be opened, because its set-up is damaged. It is kept as it is, and goes into backups.`;
    case 'damaged-log':
      return t`This match cannot be opened, because its log is damaged. It is kept as it is, and goes into backups.`;
    case 'damaged-line':
      return t`This match cannot be opened, because line ${{ line: failure.line + 1 }} of its log is damaged. It is kept as it is, and goes into backups.`;
  }
}
