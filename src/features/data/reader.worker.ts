import type { Answers } from '../../interchange/answers';
import type { Play } from '../../interchange/play';
import { readAnyPlays } from '../../interchange/read-any-file';
import type { FileReading } from '../../interchange/read-file';
import type { UncheckedMatch } from '../../records/unchecked';

export interface ReaderRequest {
  readonly file: Blob;
  readonly answers: Answers;
  /** Of the phone's players. */
  readonly names: readonly string[];
}

/** The long list comes in batches, because the page stalls while it unpacks a message. The rest comes last. */
export type ReaderReply =
  | { readonly plays: Play[] }
  | { readonly matches: UncheckedMatch[] }
  | { readonly rest: FileReading }
  | { readonly failed: true };

const BATCH = 400;

function* inBatches<T>(items: readonly T[], weight: (item: T) => number): Generator<T[]> {
  let batch: T[] = [];
  let load = 0;
  for (const item of items) {
    batch.push(item);
    load += weight(item);
    if (load < BATCH) continue;
    yield batch;
    [batch, load] = [[], 0];
  }
  yield batch;
}

function* replies(read: FileReading): Generator<ReaderReply> {
  if (!read.ok) yield { rest: read };
  else if (read.value.kind === 'backup') {
    for (const matches of inBatches(read.value.matches, ({ lines = [] }) => 1 + lines.length / 3)) yield { matches };
    // A restore needs the records, and not the plays that were made of them.
    const rest = { ...read.value, matches: [], plays: [] };
    yield { rest: { ok: true, value: rest } };
  } else {
    for (const plays of inBatches(read.value.plays, () => 1)) yield { plays };
    yield { rest: { ok: true, value: { ...read.value, plays: [] } } };
  }
}

let pending: Iterator<ReaderReply> | undefined;

// The page asks for each further reply with null, so that its taps and frames get in between.
addEventListener('message', async ({ data }: MessageEvent<ReaderRequest | null>) => {
  try {
    if (data) {
      const { file, answers, names } = data;
      pending = replies(await readAnyPlays(new Uint8Array(await file.arrayBuffer()), answers, { names }));
    }
    postMessage(pending?.next().value);
  } catch {
    postMessage({ failed: true } satisfies ReaderReply);
  }
});
