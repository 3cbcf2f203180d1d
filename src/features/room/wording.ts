import { plural, t } from '@lingui/core/macro';
import type { ConnectionStatus, DisconnectReason } from '../../net/guest/guest';
import { codeOf } from '../../net/protocol/code';
import { LIMITS } from '../../net/protocol/limits';
import type { RelayFailure } from '../../net/relay-address';

export function describeDisconnect(reason: DisconnectReason): { readonly title: string; readonly text: string } {
  switch (reason) {
    case 'wrong-code':
      return {
        title: t`No room has that code`,
        text: t`Check the code on the table phone, and that the table phone is awake.`,
      };
    case 'code-not-checked':
      return {
        title: t`The code could not be checked`,
        text: t`The relay cannot reach all of its rooms at the moment. Try again shortly.`,
      };
    case 'room-full':
      return {
        title: t`The room is full`,
        text: plural(
          { phones: LIMITS.guestsInRoom },
          {
            one: 'A room holds # phone. Try again when someone has left.',
            other: 'A room holds # phones. Try again when someone has left.',
          },
        ),
      };
    case 'other-version':
      return {
        title: t`Different versions of Tableside`,
        text: t`Every phone in a room, and its relay, needs the same version. Update from the Home screen, then join again.`,
      };
    case 'too-many-joins':
      return {
        title: t`Too many tries`,
        text: t`The relay has had too many attempts from this network. Wait a minute, or scan the QR code.`,
      };
    case 'too-fast':
      return { title: t`Too many messages`, text: t`This phone sent more than the relay allows. Try again.` };
    case 'too-large':
      return { title: t`A message was too large`, text: t`This phone sent more than the relay allows. Try again.` };
    case 'bad-message':
      return {
        title: t`The relay closed the connection`,
        text: t`It could not accept a message from this phone. Try again.`,
      };
    case 'hosted-elsewhere':
      return { title: t`The room is open in another tab`, text: t`Only one tab can host it.` };
    case 'closed':
      return { title: t`The room is closed`, text: t`The table phone has closed it. Thanks for playing.` };
    case 'removed':
      return {
        title: t`You are out of the room`,
        text: t`The table phone removed this phone, or gave its seat to another. You can ask to join again.`,
      };
    case 'not-admitted':
      return { title: t`Not let in`, text: t`The table phone did not let this phone in.` };
  }
}

export function describeOutage(status: Exclude<ConnectionStatus, 'live'>): string {
  return status === 'no-relay' ? t`No connection. Trying again…` : t`The table phone is not answering. Is it awake?`;
}

export function describeRelayFailure(failure: RelayFailure): string {
  if (failure.reason === 'bad-address') return t`That is not a web address.`;
  const address = failure.hostname;
  switch (failure.reason) {
    case 'http-from-https':
      return t`An https app cannot reach an http relay. Open ${address} itself instead. That address keeps a history of its own, so make a backup here and restore it there.`;
    case 'unreachable':
      return t`Rooms need a connection to a relay, a small Tableside server, and ${address} does not answer.`;
    case 'no-relay':
      return t`Rooms need a relay, a small Tableside server, and ${address} has none.`;
    case 'other-version':
      return t`The relay at ${address} is another version of Tableside.`;
  }
}

/** "K7M 2QX", from a room's code or its full id. */
export function formatCode(room: string): string {
  const code = codeOf(room);
  return `${code.slice(0, 3)} ${code.slice(3)}`;
}

export function roomTitle(room: string): string {
  return t`Room ${{ code: formatCode(room) }}`;
}
