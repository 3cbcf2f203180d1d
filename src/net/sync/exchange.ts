import type { UncheckedRecords } from '../../records/unchecked';
import { type Inventory, smallerBatches } from './inventory';
import { type MessageOf, MOST_ASKED } from './messages';
import type { Peer } from './peer';
import type { Summary } from './summary';

// Each phone fetches what it lacks, and answers the other's requests. Neither keeps a place in the exchange: after a
// cut they compare again, and what has arrived no longer differs.

/** Far more than any history has. It ends a comparison with a phone that answers nonsense. */
const MOST_COMPARED = 1_000_000;

/** The digests of all that a peer holds, sorted; null if it stops answering. Only branches that differ are asked for. */
export async function listRecords(peer: Peer, own: Summary): Promise<string[] | null> {
  const lists: (readonly string[])[] = [];
  const differing = [''];
  let compared = 0;
  while (differing.length > 0) {
    const answer = await peer.ask({ type: 'get-branches', prefixes: differing.splice(0, MOST_ASKED) });
    if (answer?.type !== 'branches') return null;
    for (const { records, branches } of answer.branches) {
      const equal = branches.filter(({ prefix, digest }) => own.at(prefix).digest === digest);
      const found = [records, ...equal.map(({ prefix }) => own.at(prefix).records)];
      lists.push(...found);
      differing.push(...branches.filter((branch) => !equal.includes(branch)).map(({ prefix }) => prefix));
      compared += found.reduce((count, { length }) => count + length, branches.length);
    }
    if (compared > MOST_COMPARED) return null;
  }
  return lists.flat().sort();
}

/** Fetches records and hands them to `save`, a batch at a time. False if the peer stops answering. */
export async function fetchRecords(
  peer: Peer,
  digests: readonly string[],
  save: (records: UncheckedRecords, digests: readonly string[]) => Promise<void>,
): Promise<boolean> {
  const askFrom = (from: number) =>
    from < digests.length ? peer.ask({ type: 'get-records', digests: digests.slice(from, from + MOST_ASKED) }) : null;
  for (let from = 0, next = askFrom(from); next; ) {
    const answer = await next;
    if (answer?.type !== 'records') return false;
    from += answer.answered;
    // The peer reads the next batch while this one is written.
    next = askFrom(from);
    await save(answer.records, answer.found);
  }
  return true;
}

export async function answerRequest(
  peer: Peer,
  inventory: Inventory,
  message: MessageOf<'get-branches' | 'get-records'>,
): Promise<void> {
  const { request } = message;
  if (message.type === 'get-branches') {
    const branches = message.prefixes.map((prefix) => inventory.summary.at(prefix).describe());
    peer.send({ type: 'branches', request, branches });
    return;
  }
  const batch = await inventory.readBatch(message.digests);
  if (peer.send({ type: 'records', request, ...batch })) return;
  smallerBatches(batch).some((smaller) => peer.send({ type: 'records', request, ...smaller }));
}
