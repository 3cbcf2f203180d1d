import { Volume2, VolumeX } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { wakeAudio } from '../platform/cues';
import { sound } from '../platform/settings';
import { IconButton } from './Button';

/** It is on every screen that makes a sound, so it also keeps the audio awake there. Other screens never pay for that. */
export function MuteButton(): JSX.Element {
  const on = sound.value === 'on';
  useEffect(() => {
    wakeAudio();
    addEventListener('click', wakeAudio);
    return () => removeEventListener('click', wakeAudio);
  }, []);
  return (
    <IconButton
      Icon={on ? Volume2 : VolumeX}
      label={on ? 'Mute' : 'Unmute'}
      onClick={() => (sound.value = on ? 'off' : 'on')}
    />
  );
}
