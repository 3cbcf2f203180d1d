import { t } from '@lingui/core/macro';
import { Volume2, VolumeX } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { IconButton } from './Button';
import { useServices } from './services';

const AFTER_LAUNCH_MS = 500;

/** Keeps the audio ready on a screen that makes sounds. Other screens never pay for that. */
export function useAudio(): void {
  const { wakeAudio, wakeSpeech } = useServices();
  useEffect(() => {
    // Starting audio is slow, and before the first tap it cannot sound anyway, so a launch does not wait for it.
    const timer = setTimeout(wakeAudio, navigator.userActivation?.hasBeenActive === false ? AFTER_LAUNCH_MS : 0);
    addEventListener('click', wakeAudio);
    addEventListener('click', wakeSpeech);
    return () => {
      clearTimeout(timer);
      removeEventListener('click', wakeAudio);
      removeEventListener('click', wakeSpeech);
    };
  }, []);
}

export function MuteButton(): JSX.Element {
  const sound = useServices().settings.toggle('sound');
  const on = sound.value === 'on';
  useAudio();
  return (
    <IconButton
      Icon={on ? Volume2 : VolumeX}
      label={on ? t`Mute` : t`Unmute`}
      onClick={() => (sound.value = on ? 'off' : 'on')}
    />
  );
}
