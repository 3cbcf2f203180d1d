import { CUES, type Cue, type CueName } from './cue-notes';
import type { Settings } from './settings';

export interface Cues {
  /** Sound and vibration. Either may be off or missing, so whatever this marks must also be visible. */
  cue(name: CueName): void;
  /** Browsers start audio only from a tap, and iOS interrupts it on every lock. */
  wakeAudio(): void;
}

export function createCues(settings: Settings): Cues {
  const isOn = (name: string): boolean => settings.toggle(name).peek() === 'on';
  let audio: AudioContext | undefined;
  return {
    cue(name) {
      const cue: Cue = CUES[name];
      if (cue.buzz && isOn('vibration') && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(cue.buzz);
      if (isOn('sound') && audio?.state === 'running') play(audio, cue);
    },
    wakeAudio() {
      if (!isOn('sound') || !('AudioContext' in globalThis)) return;
      audio ??= new AudioContext();
      if (audio.state !== 'running') audio.resume().catch(() => undefined);
    },
  };
}

function play(audio: AudioContext, { wave, volume, notes }: Cue): void {
  for (const [start, length, fromHz, toHz = fromHz] of notes) {
    const at = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { type: wave });
    const level = new GainNode(audio, { gain: 0 });
    tone.frequency.setValueAtTime(fromHz, at).exponentialRampToValueAtTime(toHz, at + length);
    level.gain.setValueAtTime(0, at).linearRampToValueAtTime(volume, at + 0.008);
    level.gain.exponentialRampToValueAtTime(0.002, at + length);
    tone.connect(level).connect(audio.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}
