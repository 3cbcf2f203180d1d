import { signal } from '@preact/signals';
import { onFirstUse } from '../engine/memoize';
import type { Settings } from './settings';

export interface Speech {
  /** Whether this phone has a voice of its own for the reader's language. A component that asks follows late voices. */
  canSpeak(): boolean;
  /** Says a short call aloud, if spoken calls are on. It cuts off an earlier call, which is out of date. */
  say(text: string): void;
  /** As `say`, but lets the call before finish. */
  sayNext(text: string): void;
  /** iOS speaks only once a tap has made it speak, so this says nothing, once, from a tap. */
  wakeSpeech(): void;
}

export function createSpeech(settings: Settings, language: () => string): Speech {
  let woken = false;
  // Listing the voices is slow, so it waits until someone wants one.
  const voices = onFirstUse(() => {
    const { speechSynthesis: synthesis }: Partial<Window> = window;
    const listed = signal(synthesis?.getVoices() ?? []);
    synthesis?.addEventListener('voiceschanged', () => {
      listed.value = synthesis.getVoices();
    });
    return listed;
  });

  /** A voice that is not local would send the players' names to its maker. */
  function localVoice(): SpeechSynthesisVoice | undefined {
    const wanted = language().toLowerCase();
    const tagOf = ({ lang }: SpeechSynthesisVoice): string => lang.replace('_', '-').toLowerCase();
    const local = voices().value.filter(
      (voice) => voice.localService && tagOf(voice).split('-')[0] === wanted.split('-')[0],
    );
    return local.find((voice) => voice.default) ?? local.find((voice) => tagOf(voice) === wanted) ?? local[0];
  }

  function speak(text: string, { cutOff }: { readonly cutOff: boolean }): boolean {
    const on = settings.optIn('spoken-calls').peek() === 'on' && settings.toggle('sound').peek() === 'on';
    const voice = on && localVoice();
    if (!voice) return false;
    if (cutOff) speechSynthesis.cancel();
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }));
    return true;
  }

  return {
    canSpeak: () => localVoice() !== undefined,
    say: (text) => void speak(text, { cutOff: true }),
    sayNext: (text) => void speak(text, { cutOff: false }),
    wakeSpeech() {
      if (!woken) woken = speak('', { cutOff: false });
    },
  };
}
