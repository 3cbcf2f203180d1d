import { t } from '@lingui/core/macro';
import { Download, QrCode } from 'lucide-preact';
import type { JSX } from 'preact';
import { BringFilePage } from '../../features/data/BringFilePage';
import { YourData } from '../../features/data/YourData';
import { isWakeLockIgnored } from '../../platform/wake-lock';
import { Button } from '../../ui/Button';
import { Segmented, Switch } from '../../ui/fields';
import { GroupLink } from '../../ui/results/GroupLink';
import { Screen } from '../../ui/Screen';
import { SpokenCallsSwitch } from '../../ui/SpokenCallsSwitch';
import { useServices } from '../../ui/services';
import { dimmingAdvice, installAdvice } from '../home/InstallOffer';
import { LanguageChoice } from './LanguageChoice';

export function SettingsPage({ path }: { readonly path: readonly string[] }): JSX.Element {
  return path[0] === 'file' ? <BringFilePage /> : <AllSettings />;
}

function AllSettings(): JSX.Element {
  const { settings, hints, installer } = useServices();
  const { theme } = settings;
  const themes = [
    { value: 'system', label: t`System` },
    { value: 'dark', label: t`Dark` },
    { value: 'light', label: t`Light` },
  ] as const;

  function switchFor(name: string, whenOn?: () => void): { checked: boolean; onChange(on: boolean): void } {
    const setting = settings.toggle(name);
    return {
      checked: setting.value === 'on',
      onChange(on) {
        setting.value = on ? 'on' : 'off';
        if (on) whenOn?.();
      },
    };
  }

  return (
    <Screen title={t`Settings`} back="#/">
      <Segmented label={t`Theme`} choices={themes} value={theme.value} onChange={(value) => (theme.value = value)} />
      <LanguageChoice />
      <div class="panel stack">
        <Switch label={t`Sound`} {...switchFor('sound')} />
        <SpokenCallsSwitch />
        {'vibrate' in navigator && <Switch label={t`Vibration`} {...switchFor('vibration')} />}
        <Switch
          label={t`Hints`}
          note={t`Tips during a first match. Switching them on brings dismissed ones back.`}
          {...switchFor('hints', hints.restoreAll)}
        />
      </div>
      <GroupLink />
      <YourData />
      <section class="panel stack">
        <h2>{t`This app`}</h2>
        <p class="small quiet">{installAdvice(installer.way.value)}</p>
        {(isWakeLockIgnored() || !navigator.wakeLock) && <p class="small quiet">{dimmingAdvice()}</p>}
        {installer.way.value === 'prompt' && (
          <Button Icon={Download} onClick={installer.prompt}>
            {t`Install`}
          </Button>
        )}
        <Button Icon={QrCode} href="#/room/share">
          {t`Share this app`}
        </Button>
        <p class="small quiet">
          {t`Tableside ${{ version: APP_VERSION }}. No account and no tracking: everything stays on this phone.`}
        </p>
      </section>
    </Screen>
  );
}
