import { Volume2, VolumeX } from 'lucide-preact';
import type { JSX } from 'preact';
import { sound } from '../platform/settings';
import { IconButton } from './Button';

export function MuteButton(): JSX.Element {
  const on = sound.value === 'on';
  return (
    <IconButton
      Icon={on ? Volume2 : VolumeX}
      label={on ? 'Mute' : 'Unmute'}
      onClick={() => (sound.value = on ? 'off' : 'on')}
    />
  );
}
