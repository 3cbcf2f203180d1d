import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { managedNonce } from '@noble/ciphers/utils.js';
import { base64 } from '@scure/base';
import { deflateSync, Inflate, strToU8 } from 'fflate';

/** The most bytes that a message may unpack to. */
export const LARGEST_UNPACKED = 8_000_000;

/** Deflate packs a thousandfold at best, so a slice unpacks to about 4 MB at most. */
const UNPACKED_AT_A_TIME = 4096;

/** XChaCha20-Poly1305 with a random nonce. `sender` is authenticated with the message, and not sent. */
function cipherFor(secret: Uint8Array, sender: string) {
  return managedNonce(xchacha20poly1305)(secret, strToU8(sender));
}

/** Packs and encrypts bytes, for the connection `sender` to send. */
export function seal(secret: Uint8Array, sender: string, bytes: Uint8Array): string {
  return base64.encode(cipherFor(secret, sender).encrypt(deflateSync(bytes, { level: 3 })));
}

/** The bytes as text. Null unless they were sealed with this secret for this sender, are unchanged, and are not too many. */
export function unseal(secret: Uint8Array, sender: string, sealed: string): string | null {
  try {
    return unpack(cipherFor(secret, sender).decrypt(base64.decode(sealed)));
  } catch {
    return null;
  }
}

function unpack(packed: Uint8Array): string | null {
  const decoder = new TextDecoder();
  let text = '';
  let size = 0;
  const inflate = new Inflate((bytes, isLast) => {
    size += bytes.length;
    text += decoder.decode(bytes, { stream: !isLast });
  });
  for (let from = 0; from < packed.length && size <= LARGEST_UNPACKED; from += UNPACKED_AT_A_TIME)
    inflate.push(packed.subarray(from, from + UNPACKED_AT_A_TIME), from + UNPACKED_AT_A_TIME >= packed.length);
  return size <= LARGEST_UNPACKED ? text : null;
}
