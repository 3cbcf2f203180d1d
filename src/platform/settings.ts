import { deviceSetting } from './device-setting';

export const theme = deviceSetting('theme', ['system', 'dark', 'light']);
export const sound = deviceSetting('sound', ['on', 'off']);
export const vibration = deviceSetting('vibration', ['on', 'off']);
export const hints = deviceSetting('hints', ['on', 'off']);
export const botPace = deviceSetting('bot-pace', ['normal', 'slow', 'fast']);

export function prefersStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}
