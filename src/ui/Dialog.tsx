import { t } from '@lingui/core/macro';
import { X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { Button, IconButton } from './Button';
import { useFacing } from './flat/side';
import { Turned } from './flat/Turned';
import { Modal } from './Modal';
import './dialog.css';

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  /** Stays in view below the content. */
  readonly actions?: ComponentChildren;
  readonly children?: ComponentChildren;
}

function isOutsidePanel({ target, currentTarget }: Event): boolean {
  return (
    target instanceof Element && target.matches('dialog, .dialog-room') && target.closest('dialog') === currentTarget
  );
}

/** A modal panel from the bottom edge, open for as long as it is rendered. Back, Escape or a tap outside closes it. */
export function Dialog({ title, onClose, actions, children }: DialogProps): JSX.Element {
  const side = useFacing();
  const titleId = useId();
  const panel = (
    <div class="dialog-panel">
      <div class="dialog-header">
        <h2 id={titleId}>{title}</h2>
        <IconButton Icon={X} label={t`Close`} onClick={onClose} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div class="dialog-body" tabIndex={0}>
        {children}
      </div>
      {actions && <div class="dialog-actions stack">{actions}</div>}
    </div>
  );
  return (
    <Modal
      class={side ? 'dialog dialog-turned' : 'dialog'}
      aria-labelledby={titleId}
      onClose={onClose}
      onClick={(event) => isOutsidePanel(event) && onClose()}
    >
      {side ? (
        <Turned side={side}>
          <div class="dialog-room">{panel}</div>
        </Turned>
      ) : (
        panel
      )}
    </Modal>
  );
}

interface ConfirmDialogProps extends Omit<DialogProps, 'actions'> {
  /** The button, as a verb: "Erase everything". */
  readonly confirm: string;
  readonly cancel?: string;
  readonly danger?: boolean;
  readonly onConfirm: () => void;
}

/** Only for what cannot be undone, or needs the table's consent. */
export function ConfirmDialog({
  confirm,
  cancel = t`Cancel`,
  danger,
  onConfirm,
  ...sheet
}: ConfirmDialogProps): JSX.Element {
  return (
    <Dialog
      {...sheet}
      actions={
        <div class="row">
          <Button kind="outline" onClick={sheet.onClose}>
            {cancel}
          </Button>
          <Button kind={danger ? 'danger' : 'primary'} onClick={onConfirm}>
            {confirm}
          </Button>
        </div>
      }
    />
  );
}
