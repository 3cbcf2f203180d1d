import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { Dialog } from '../../ui/Dialog';
import { ProgressBar } from './ProgressBar';

interface BusyDialogProps {
  readonly title: string;
  readonly label: string;
  readonly done: number | undefined;
}

/** Shown during a write that is all or nothing. It cannot be closed. */
export function BusyDialog({ title, label, done }: BusyDialogProps): JSX.Element {
  return (
    <Dialog title={title} onClose={() => undefined}>
      <ProgressBar label={label} done={done} />
      <p class="small quiet">{t`Keep this page open. If it is closed now, nothing is changed.`}</p>
    </Dialog>
  );
}
