import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { Button } from './Button';
import { Screen } from './Screen';

export function NotFound(): JSX.Element {
  return (
    <Screen
      title={t`Nothing here`}
      back="#/"
      actions={
        <Button kind="primary" href="#/">
          {t`Home`}
        </Button>
      }
    >
      <p>{t`Tableside has no page at this address.`}</p>
    </Screen>
  );
}
