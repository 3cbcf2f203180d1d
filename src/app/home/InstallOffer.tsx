import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { type InstallWay, installWay, promptInstall } from '../../platform/install';
import { Button, IconButton } from '../../ui/Button';
import { dismiss, isDismissed } from '../../ui/Hint';

export const INSTALL_ADVICE: Record<InstallWay, string> = {
  installed: 'Tableside is installed, and works offline.',
  prompt: 'Install Tableside to open it like any app, with no signal needed.',
  'apple-steps':
    'To install: tap Share, then Add to Home Screen. Do it before you play, as Safari erases a site’s scores after a week without a visit.',
  'browser-menu':
    'To install, choose Install or Add to Home Screen in your browser’s menu. It works offline either way.',
  'needs-https':
    'Everything plays here, but installing and offline use need an https address. This address keeps a history of its own.',
};

/** Offered early and once. Settings keeps the same advice. */
export function InstallOffer(): JSX.Element | null {
  const way = installWay.value;
  if (way === 'installed' || way === 'browser-menu' || isDismissed('install')) return null;
  return (
    <div class="banner">
      <p>{INSTALL_ADVICE[way]}</p>
      {way === 'prompt' && (
        <Button kind="quiet" onClick={promptInstall}>
          Install
        </Button>
      )}
      <IconButton Icon={X} label="Dismiss" onClick={() => dismiss('install')} />
    </div>
  );
}
