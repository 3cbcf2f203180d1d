import { t } from '@lingui/core/macro';
import { Lightbulb, X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { IconButton } from './Button';
import { useServices } from './services';
import './hint.css';

export function useHintDue(id: string): boolean {
  const { settings, hints } = useServices();
  const [game = id] = id.split(':');
  return settings.toggle('hints').value === 'on' && !hints.isDismissed(id) && !hints.isDismissed(game);
}

/**
 * Teaches one thing, in two lines at most, until it is dismissed. An id such as `scrummy:lay-off` is also dismissed when
 * a first match of that game is finished.
 */
export function Hint({
  id,
  children,
}: {
  readonly id: string;
  readonly children: ComponentChildren;
}): JSX.Element | null {
  const { hints } = useServices();
  if (!useHintDue(id)) return null;
  return (
    <div class="hint" role="note">
      <Lightbulb size={18} aria-hidden />
      <p>{children}</p>
      <IconButton Icon={X} label={t`Dismiss hint`} onClick={() => hints.dismiss(id)} />
    </div>
  );
}
