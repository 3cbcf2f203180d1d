import { X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Button, IconButton } from './Button';
import { keepShieldOnTop } from './double-tap';
import { useBack } from './navigation';
import './sheet.css';

interface SheetProps {
  readonly title: string;
  readonly onClose: () => void;
  /** Stays in view below the content. */
  readonly actions?: ComponentChildren;
  readonly children?: ComponentChildren;
}

/** The control that opened the last sheet, until it has the focus again. A sheet that follows at once inherits it. */
let returningTo: Element | null = null;

/** Gives what to do as the dialog leaves the page. `close()` would restyle a screen that may be leaving with it. */
function openModal(dialog: HTMLDialogElement): () => void {
  const opener = returningTo ?? document.activeElement;
  returningTo = null;
  dialog.showModal();
  keepShieldOnTop();
  return () => {
    returningTo = opener;
    queueMicrotask(() => {
      keepShieldOnTop();
      if (returningTo instanceof HTMLElement) returningTo.focus({ preventScroll: true });
      returningTo = null;
    });
  };
}

/** A modal panel from the bottom edge, open for as long as it is rendered. Back, Escape or a tap outside closes it. */
export function Sheet({ title, onClose, actions, children }: SheetProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useBack(onClose);
  useLayoutEffect(() => (dialog.current ? openModal(dialog.current) : undefined), []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape does by keyboard what a tap outside does
    <dialog
      ref={dialog}
      class="sheet"
      aria-labelledby={titleId}
      onCancel={(event) => {
        // A file picker inside the sheet also sends `cancel`.
        if (event.target !== dialog.current) return;
        event.preventDefault();
        onClose();
      }}
      onClick={(event) => event.target === dialog.current && onClose()}
    >
      <div class="sheet-panel">
        <div class="sheet-header">
          <h2 id={titleId}>{title}</h2>
          <IconButton Icon={X} label="Close" onClick={onClose} />
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
        <div class="sheet-body" tabIndex={0}>
          {children}
        </div>
        {actions && <div class="sheet-actions stack">{actions}</div>}
      </div>
    </dialog>
  );
}

interface ConfirmSheetProps extends Omit<SheetProps, 'actions'> {
  /** The button, as a verb: "Erase everything". */
  readonly confirm: string;
  readonly cancel?: string;
  readonly danger?: boolean;
  readonly onConfirm: () => void;
}

/** Only for what cannot be undone, or needs the table's consent. */
export function ConfirmSheet({
  confirm,
  cancel = 'Cancel',
  danger,
  onConfirm,
  ...sheet
}: ConfirmSheetProps): JSX.Element {
  return (
    <Sheet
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
