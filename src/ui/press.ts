function controlAround(element: Element): Element | null {
  return element.closest('button:enabled, a[href], summary, label:has([type="radio"], [type="checkbox"])');
}

/**
 * Marks the control under the finger with `data-pressed`, so that a press shows before the finger lifts and the work
 * begins. `:active` would not do: on a touch screen the browser first waits to see whether the finger scrolls.
 */
export function showPresses(): void {
  let pressed: Element | null = null;
  function mark(control: Element | null): void {
    pressed?.removeAttribute('data-pressed');
    pressed = control;
    pressed?.setAttribute('data-pressed', '');
  }
  addEventListener('pointerdown', ({ button, target }) =>
    mark(button === 0 && target instanceof Element ? controlAround(target) : null),
  );
  for (const end of ['pointerup', 'pointercancel']) addEventListener(end, () => mark(null));
}
