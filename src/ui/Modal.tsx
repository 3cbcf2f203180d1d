import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useBack } from './navigation';
import { useServices } from './services';
import './modal.css';

type DialogAttributes = JSX.IntrinsicElements['dialog'];

interface ModalProps extends Pick<DialogAttributes, 'aria-label' | 'aria-labelledby' | 'onClick' | 'children'> {
  readonly class: string;
  /** Called for Back and Escape. */
  readonly onClose: () => void;
}

/** Covers the screen for as long as it is rendered. Nothing behind it can be reached, by keyboard or screen reader either. */
export function Modal({ class: className, onClose, ...attributes }: ModalProps): JSX.Element {
  const { openModal } = useServices();
  const dialog = useRef<HTMLDialogElement>(null);
  useBack(onClose);
  useLayoutEffect(() => (dialog.current ? openModal(dialog.current) : undefined), []);
  return (
    <dialog
      {...attributes}
      ref={dialog}
      class={`modal ${className}`}
      onCancel={(event) => {
        // A file picker inside the dialog also sends `cancel`.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        onClose();
      }}
      // A second Escape closes it whatever `cancel` does, but only its owner may take it away.
      onClose={({ currentTarget }) => currentTarget.isConnected && currentTarget.showModal()}
    />
  );
}
