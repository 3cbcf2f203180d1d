import type { DoubleTapGuard } from './double-tap';

export interface Modals {
  /** Opens a dialog, and gives what to call as it leaves the page. `close()` would restyle a screen that is leaving too. */
  openModal(dialog: HTMLDialogElement): () => void;
}

export function createModals({ keepShieldOnTop }: DoubleTapGuard): Modals {
  /** The control that opened the last dialog, until it has the focus again. A dialog that follows at once inherits it. */
  let returningTo: Element | null = null;
  return {
    openModal(dialog) {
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
    },
  };
}
