import { t } from '@lingui/core/macro';
import { Volume2, VolumeX } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { IconButton } from './Button';
import { useServices } from './services';

const AFTER_LAUNCH_MS = 500;

/** It is on every screen that makes a sound, so it also keeps the audio awake there. Other screens never pay for that. */
export function MuteButton(): JSX.Element {
  const { settings, wakeAudio } = useServices();
  const sound = settings.toggle('sound');
  const on = sound.value === 'on';
  useEffect(() => {
    // Starting audio is slow, and before the first tap it cannot sound anyway, so a launch does not wait for it.
    const timer = setTimeout(wakeAudio, navigator.userActivation?.hasBeenActive === false ? AFTER_LAUNCH_MS : 0);
    addEventListener('click', wakeAudio);
    return () => {
      clearTimeout(timer);
      removeEventListener('click', wakeAudio);
    };
  }, []);
  return (
    <IconButton
      Icon={on ? Volume2 : VolumeX}
      label={on ? t`Mute` : t`Unmute`}
      onClick={() => (sound.value = on ? 'off' : 'on')}
    />
  );
}
