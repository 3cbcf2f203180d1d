import * as v from 'valibot';
import type { StoredText } from '../../platform/web-storage';
import { proofOfToken } from '../protocol/recognition';
import { readJson, SecretSchema } from '../protocol/relay';

const MOST_KNOWN = 100;

const KnownSchema = v.array(v.object({ token: SecretSchema, player: v.string() }));

type KnownPhone = v.InferOutput<typeof KnownSchema>[number];

/** The phones that this one has let in on any night, one for each player, the latest first. */
export class KnownPhones {
  readonly #stored: StoredText;

  constructor(stored: StoredText) {
    this.#stored = stored;
  }

  recognise(proofs: readonly string[], room: string): KnownPhone | undefined {
    return this.#read().find(({ token }) => proofs.includes(proofOfToken(token, room)));
  }

  /** A phone with no player is forgotten. */
  remember(token: string, player: string | null): void {
    const others = this.#read().filter((known) => known.token !== token && known.player !== player);
    const known = player === null ? others : [{ token, player }, ...others];
    this.#stored.write(JSON.stringify(known.slice(0, MOST_KNOWN)));
  }

  #read(): KnownPhone[] {
    return readJson(KnownSchema, this.#stored.read()) ?? [];
  }
}
