import { t } from '@lingui/core/macro';
import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import type { InstallWay } from '../../platform/install';
import { isWakeLockIgnored } from '../../platform/wake-lock';
import { Button, IconButton } from '../../ui/Button';
import { useServices } from '../../ui/services';

export function installAdvice(way: InstallWay): string {
  return {
    installed: t`Tableside is installed, and works offline.`,
    prompt: t`Install Tableside to open it like any app, with no signal needed.`,
    'apple-steps': t`To install: tap Share, then Add to Home Screen. Do it before you play, as Safari erases a site’s scores after a week without a visit.`,
    'browser-menu': t`To install, choose Install or Add to Home Screen in your browser’s menu. It works offline either way.`,
    'needs-https': t`Everything plays here, but installing and offline use need an https address. This address keeps a history of its own.`,
  }[way];
}

export function dimmingAdvice(): string {
  return t`This phone cannot keep its screen on for Tableside. Set a longer screen lock before you play.`;
}

/** Offered early and once. Settings keeps the same advice. */
export function InstallOffer(): JSX.Element | null {
  const { installer, hints } = useServices();
  const way = installer.way.value;
  if (isWakeLockIgnored() && !hints.isDismissed('screen-dims'))
    return (
      <div class="banner">
        <p>{dimmingAdvice()}</p>
        <IconButton Icon={X} label={t`Dismiss`} onClick={() => hints.dismiss('screen-dims')} />
      </div>
    );
  if (way === 'installed' || way === 'browser-menu' || hints.isDismissed('install')) return null;
  return (
    <div class="banner">
      <p>{installAdvice(way)}</p>
      {way === 'prompt' && (
        <Button kind="quiet" onClick={installer.prompt}>
          {t`Install`}
        </Button>
      )}
      <IconButton Icon={X} label={t`Dismiss`} onClick={() => hints.dismiss('install')} />
    </div>
  );
}
