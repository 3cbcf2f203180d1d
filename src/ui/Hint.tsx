import { signal } from '@preact/signals';
import { Lightbulb, X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { readLocal, writeLocal } from '../platform/device-setting';
import { hints } from '../platform/settings';
import { IconButton } from './Button';
import './hint.css';

const KEY = 'tableside.dismissed';

const dismissed = signal<readonly string[]>(readLocal(KEY)?.split(' ') ?? []);

function setDismissed(ids: readonly string[]): void {
  dismissed.value = ids;
  writeLocal(KEY, ids.join(' '));
}

export function isDismissed(id: string): boolean {
  return dismissed.value.includes(id);
}

export function dismiss(id: string): void {
  if (!isDismissed(id)) setDismissed([...dismissed.value, id]);
}

export function restoreHints(): void {
  setDismissed([]);
}

/**
 * Teaches one thing, in two lines at most, until it is dismissed. An id such as `scrummy:lay-off` also retires when
 * a first match of that game is finished.
 */
export function Hint({
  id,
  children,
}: {
  readonly id: string;
  readonly children: ComponentChildren;
}): JSX.Element | null {
  if (hints.value === 'off' || isDismissed(id) || isDismissed(id.split(':')[0] ?? id)) return null;
  return (
    <div class="hint" role="note">
      <Lightbulb size={18} aria-hidden />
      <p>{children}</p>
      <IconButton Icon={X} label="Dismiss hint" onClick={() => dismiss(id)} />
    </div>
  );
}
