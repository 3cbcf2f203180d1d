import type { Contact, Parting } from '../../net/guest/guest';
import { LIMITS } from '../../net/protocol/limits';

export const PARTINGS: Record<Parting, { readonly title: string; readonly text: string }> = {
  'wrong-code': {
    title: 'No room has that code',
    text: 'Check it against the table phone, and that the table phone is awake.',
  },
  'room-full': {
    title: 'The room is full',
    text: `A room holds ${LIMITS.guestsInRoom} phones. Try again when someone has left.`,
  },
  'other-version': {
    title: 'Different versions of Tableside',
    text: 'This phone, the table phone and the relay need the same version. Update from the Home screen, then join again.',
  },
  'too-many-joins': {
    title: 'Too many tries',
    text: 'The relay has had too many attempts from this network. Wait a minute, or scan the QR code.',
  },
  'too-fast': { title: 'Too many messages', text: 'This phone sent more than the relay allows. Try again.' },
  'too-large': { title: 'A message was too large', text: 'This phone sent more than the relay allows. Try again.' },
  'bad-message': { title: 'The relay hung up', text: 'It could not accept a message from this phone. Try again.' },
  'hosted-elsewhere': { title: 'The room is open in another tab', text: 'Only one tab can host it.' },
  closed: { title: 'The room is closed', text: 'The table phone has closed it. Thanks for playing.' },
  freed: { title: 'Your place was freed', text: 'The table phone has let this place go. You can ask to join again.' },
  'turned-away': { title: 'Not let in', text: 'The table phone did not let this phone in.' },
};

export const OUT_OF_TOUCH: Record<Exclude<Contact, 'live'>, string> = {
  'no-relay': 'No connection. Trying again…',
  'no-host': 'The table phone is not answering. Is it awake?',
};

/** "K7M 2QX" */
export function spaced(code: string): string {
  return `${code.slice(0, 3)} ${code.slice(3)}`;
}
