import { costOf, type Rate } from '../net/protocol/limits';
import type { RelayRefusal, ToRelay } from '../net/protocol/relay';
import { TokenBucket } from '../net/protocol/token-bucket';
import { type PhoneSocket, refuseConnection } from './channels';

/**
 * Accepts probes and one other event, within the limits, and disconnects a phone that sends anything else. The event's
 * last argument is the message. `forward` passes it on and gives null, or says why it did not.
 */
export function listen(
  phone: PhoneSocket,
  event: keyof ToRelay,
  rate: Rate,
  longest: number,
  forward: (text: string, connection: unknown) => RelayRefusal | null,
): void {
  const bucket = new TokenBucket(rate);
  function handle(name: unknown, parts: unknown[]): RelayRefusal | null {
    const last = parts.at(-1);
    const text = typeof last === 'string' ? last : '';
    if (text.length > longest) return 'too-large';
    if (!bucket.spend(costOf(text))) return 'too-fast';
    if (name !== 'probe' || typeof last !== 'function') return name === event ? forward(text, parts[0]) : 'bad-message';
    last();
    return null;
  }
  phone.onAny((name: unknown, ...parts: unknown[]) => {
    const refusal = phone.connected && handle(name, parts);
    if (refusal) refuseConnection(phone, refusal);
  });
}
