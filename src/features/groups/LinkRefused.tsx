import { t } from '@lingui/core/macro';
import { Unlink } from 'lucide-preact';
import type { JSX } from 'preact';
import type { LinkFault } from '../../interchange/link/packing';
import { Button } from '../../ui/Button';
import { Screen } from '../../ui/Screen';
import { describeFault } from './wording';

export function LinkRefused({ fault }: { readonly fault: LinkFault }): JSX.Element {
  return (
    <Screen
      title={t`This link cannot be opened`}
      back="#/"
      actions={
        <Button kind="primary" href="#/groups/scan">
          {t`Scan or paste a link`}
        </Button>
      }
    >
      <div class="stack group-empty">
        <Unlink size={48} aria-hidden />
        <p role="alert">{describeFault(fault)}</p>
        <p class="quiet">{t`Nothing on this phone was changed.`}</p>
      </div>
    </Screen>
  );
}
