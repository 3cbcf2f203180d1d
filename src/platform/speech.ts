import type { Settings } from './settings';

export interface Speech {
  /** Whether this phone has a voice of its own for the reader's language. Voices can arrive late. */
  canSpeak(): boolean;
  /** Says a short call aloud, if spoken calls are on. It cuts off the one before, which is out of date. */
  say(text: string): void;
}

export function createSpeech(settings: Settings, language: () => string): Speech {
  /** A voice that is not local would send the players' names to its maker. */
  function localVoice(): SpeechSynthesisVoice | undefined {
    if (!('speechSynthesis' in globalThis)) return undefined;
    const wanted = language().toLowerCase();
    const tagOf = ({ lang }: SpeechSynthesisVoice): string => lang.replace('_', '-').toLowerCase();
    const voices = speechSynthesis
      .getVoices()
      .filter((voice) => voice.localService && tagOf(voice).split('-')[0] === wanted.split('-')[0]);
    return voices.find((voice) => voice.default) ?? voices.find((voice) => tagOf(voice) === wanted) ?? voices[0];
  }

  return {
    canSpeak: () => localVoice() !== undefined,
    say(text) {
      const on = settings.optIn('spoken-calls').peek() === 'on' && settings.toggle('sound').peek() === 'on';
      const voice = on && localVoice();
      if (!voice) return;
      speechSynthesis.cancel();
      speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }));
    },
  };
}
