import type { Signal } from '@preact/signals';
import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { YourData } from '../features/data/YourData';
import { installWay, promptInstall } from '../platform/install';
import { hints, sound, theme, vibration } from '../platform/settings';
import { Button } from '../ui/Button';
import { Segmented, Switch } from '../ui/fields';
import { restoreHints } from '../ui/Hint';
import { Screen } from '../ui/Screen';
import { INSTALL_ADVICE } from './home/InstallOffer';

const THEMES = [
  { value: 'system', label: 'System' },
  { value: 'dark', label: 'Dark' },
  { value: 'light', label: 'Light' },
] as const;

function toggle(setting: Signal<'on' | 'off'>): { checked: boolean; onChange(on: boolean): void } {
  return {
    checked: setting.value === 'on',
    onChange(on) {
      setting.value = on ? 'on' : 'off';
    },
  };
}

export function SettingsPage(): JSX.Element {
  return (
    <Screen title="Settings" back="#/">
      <Segmented label="Theme" choices={THEMES} value={theme.value} onChange={(value) => (theme.value = value)} />
      <div class="panel stack">
        <Switch label="Sound" {...toggle(sound)} />
        {'vibrate' in navigator && <Switch label="Vibration" {...toggle(vibration)} />}
        <Switch
          label="Hints"
          note="Tips during a first match. Switching them on brings dismissed ones back."
          checked={hints.value === 'on'}
          onChange={(on) => {
            toggle(hints).onChange(on);
            if (on) restoreHints();
          }}
        />
      </div>
      <YourData />
      <section class="panel stack">
        <h2>This app</h2>
        <p class="small quiet">{INSTALL_ADVICE[installWay.value]}</p>
        {installWay.value === 'prompt' && (
          <Button Icon={Download} onClick={promptInstall}>
            Install
          </Button>
        )}
        <p class="small quiet">Tableside {APP_VERSION}. No account and no tracking: everything stays on this phone.</p>
      </section>
    </Screen>
  );
}
