import * as v from 'valibot';
import { LIMITS } from '../net/protocol/limits';
import { ConnectionIdSchema, type RelayRefusal } from '../net/protocol/relay';
import { TokenBucket } from '../net/protocol/token-bucket';
import { CHANNELS, membersOf, type PhoneSocket, type Relay, recipientIn } from './channels';
import { listen } from './listen';

const SEALED_TEXT = /^[A-Za-z\d+/]+={0,2}$/;

/** Lets a phone onto a group's channel. The relay cannot tell who is a member: only members can read what passes. */
export async function admitMember(relay: Relay, phone: PhoneSocket, channel: string): Promise<RelayRefusal | null> {
  const everyone = CHANNELS.members(channel);
  await phone.join([everyone, CHANNELS.member(channel, phone.id)]);
  const { members } = await membersOf(relay, everyone);
  if (!phone.connected) return null;
  if (members.findIndex(({ connection }) => connection === phone.id) >= LIMITS.phonesOnChannel) return 'room-full';

  const greetings = new TokenBucket(LIMITS.greetings);
  listen(phone, 'to-members', LIMITS.memberMessages, LIMITS.memberMessageLength, (text, connection) => {
    if (!SEALED_TEXT.test(text)) return 'bad-message';
    if (connection === null) {
      if (text.length > LIMITS.greetingLength) return 'too-large';
      if (!greetings.spend()) return 'too-fast';
      phone.to(everyone).emit('from-member', phone.id, text);
      return null;
    }
    if (!v.is(ConnectionIdSchema, connection)) return 'bad-message';
    recipientIn(relay, CHANNELS.member(channel, connection)).emit('from-member', phone.id, text);
    return null;
  });
  phone.once('disconnect', () => relay.to(everyone).emit('member-left', phone.id));
  phone.emit('entered-channel');
  return null;
}
