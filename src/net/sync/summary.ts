import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { pushToGroup } from '../../engine/lists';
import type { Branch } from './messages';

/** A branch with more records than this is sent as the digests of its own branches. */
const MOST_LISTED = 64;

/** 64 bits of SHA-256, in hex. */
export function digestOf(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)).subarray(0, 8));
}

/**
 * The digests of a history's records, as a Merkle tree that branches on each hex digit. Two phones find where they
 * differ by following only the branches whose digests differ. Branches are worked out when first asked for.
 */
export class Summary {
  /** Sorted. */
  readonly records: readonly string[];
  readonly #prefix: string;
  #digest: string | undefined;
  #branches: Map<string, Summary> | undefined;

  constructor(sortedRecords: readonly string[], prefix = '') {
    this.records = sortedRecords;
    this.#prefix = prefix;
  }

  get digest(): string {
    this.#digest ??= digestOf(this.records.join(''));
    return this.#digest;
  }

  /** The branch of the records whose digests begin with `prefix`. */
  at(prefix: string): Summary {
    if (prefix.length <= this.#prefix.length) return this;
    return (
      this.#split()
        .get(prefix.slice(0, this.#prefix.length + 1))
        ?.at(prefix) ?? new Summary([], prefix)
    );
  }

  describe(): Branch {
    if (this.records.length <= MOST_LISTED) return { records: [...this.records], branches: [] };
    return { records: [], branches: [...this.#split()].map(([prefix, { digest }]) => ({ prefix, digest })) };
  }

  #split(): Map<string, Summary> {
    if (this.#branches) return this.#branches;
    const lists = new Map<string, string[]>();
    for (const record of this.records) pushToGroup(lists, record.slice(0, this.#prefix.length + 1), record);
    this.#branches = new Map([...lists].map(([prefix, records]) => [prefix, new Summary(records, prefix)]));
    return this.#branches;
  }
}
