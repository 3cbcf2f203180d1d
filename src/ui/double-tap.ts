const DOUBLE_TAP_MS = 350;

export interface DoubleTapGuard {
  /** Outside an open dialog the shield would be inert, so it must follow dialogs as they open and close. */
  keepShieldOnTop(): void;
}

/**
 * A double tap acts once, even if another button takes the first one's place: for a moment after a tap, a small
 * clear shield lies where the finger was. Taps elsewhere go through. Keys marked `data-repeat` raise none.
 */
export function guardDoubleTaps(): DoubleTapGuard {
  let shield: HTMLElement | undefined;

  function keepShieldOnTop(): void {
    if (shield) ([...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body).append(shield);
  }

  function raiseShield(x: number, y: number): void {
    shield?.remove();
    const raised = document.createElement('div');
    raised.className = 'tap-shield';
    raised.style.translate = `${x}px ${y}px`;
    // A second tap must not move the focus or select text either.
    raised.onmousedown = (event) => event.preventDefault();
    raised.animate(null, DOUBLE_TAP_MS).onfinish = () => {
      raised.remove();
      if (shield === raised) shield = undefined;
    };
    shield = raised;
    keepShieldOnTop();
  }

  addEventListener(
    'click',
    (event) => {
      const button = event.target instanceof Element && event.target.closest('button, a');
      if (button && event.detail > 0 && !button.closest('[data-repeat]')) raiseShield(event.clientX, event.clientY);
    },
    true,
  );
  addEventListener('keydown', (event) => {
    const onButton = event.target instanceof HTMLButtonElement && !event.target.closest('[data-repeat]');
    if (event.repeat && event.key === 'Enter' && onButton) event.preventDefault();
  });
  return { keepShieldOnTop };
}
