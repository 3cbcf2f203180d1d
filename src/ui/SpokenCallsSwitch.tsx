import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { Switch } from './fields';
import { useServices } from './services';

export function SpokenCallsSwitch(): JSX.Element {
  const { settings, canSpeak, say } = useServices();
  const calls = settings.optIn('spoken-calls');
  const sound = settings.toggle('sound');

  function note(): string {
    if (!canSpeak()) return t`Silent: this phone has no offline voice in this language`;
    return calls.value === 'on' && sound.value === 'off'
      ? t`Silent while sound is off`
      : t`Says turns, times and scores aloud`;
  }

  function change(on: boolean): void {
    calls.value = on ? 'on' : 'off';
    if (!on) return;
    sound.value = 'on';
    say(t`Spoken calls are on`);
  }

  return <Switch label={t`Spoken calls`} note={note()} checked={calls.value === 'on'} onChange={change} />;
}
