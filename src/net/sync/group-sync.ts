import { signal } from '@preact/signals';
import { MAX_NAME_LENGTH } from '../../records/schemas';
import { type Received, receiveRecords } from '../../storage/group-exchange';
import { notePhone } from '../../storage/group-phones';
import { readPhoneId } from '../../storage/group-reader';
import type { Store } from '../../storage/store';
import type { Arrival, GroupSyncStatus, SyncTrouble } from '../../storage/sync-status';
import { answerRequest, fetchRecords, listRecords } from './exchange';
import { Inventory } from './inventory';
import type { GroupKey } from './keys';
import type { Peer } from './peer';
import { Peers } from './peers';

/** Writes that come close together are announced to the other phones once. */
const SETTLE_MS = 200;

export interface SyncedGroup extends GroupKey {
  readonly relay: string;
}

/** Keeps one group's history in step with its other phones at one relay. It reads nothing until one of them is there. */
export class GroupSync {
  readonly status = signal<GroupSyncStatus>({
    connected: false,
    phones: [],
    receiving: false,
    received: 0,
    trouble: null,
  });
  readonly group: SyncedGroup;
  readonly #store: Store;
  readonly #onArrival: (arrival: Arrival) => void;
  readonly #inventory: Inventory;
  readonly #peers: Peers;
  /** Known once the inventory has been read. */
  #phone: string | undefined;
  /** The batches of the exchange under way. */
  #batches: Received[] | null = null;
  #trouble: SyncTrouble | null = null;
  #hasWork = false;
  #isWorking = false;
  #isStopped = false;
  #settling: ReturnType<typeof setTimeout> | undefined;

  constructor(store: Store, group: SyncedGroup, onArrival: (arrival: Arrival) => void) {
    this.group = group;
    this.#store = store;
    this.#onArrival = onArrival;
    this.#inventory = new Inventory(store, group.id, () => this.tellSoon());
    this.#peers = new Peers(group.relay, group, {
      changed: () => void this.#work(),
      answer: (peer, request) => answerRequest(peer, this.#inventory, request),
    });
  }

  /** Tells the other phones of whatever has changed on this one. */
  tellSoon(): void {
    this.#settling ??= setTimeout(() => {
      this.#settling = undefined;
      void this.#work();
    }, SETTLE_MS);
  }

  check(): void {
    this.#peers.channel.check();
  }

  stop(): void {
    this.#isStopped = true;
    clearTimeout(this.#settling);
    this.#inventory.stop();
    this.#peers.close();
  }

  /** Fetches from one phone at a time, so that what several hold comes only once. */
  async #work(): Promise<void> {
    this.#hasWork = true;
    this.#showStatus();
    // A phone that arrives during a long exchange need not wait for its end.
    if (this.#batches) this.#tellPeers();
    if (this.#isWorking) return;
    this.#isWorking = true;
    try {
      while (this.#hasWork && !this.#isStopped && this.#peers.all.length > 0) {
        this.#hasWork = false;
        await this.#inventory.refresh();
        this.#phone ??= await readPhoneId(this.#store);
        this.#tellPeers();
        const next = this.#otherPhones().find(({ awaitsComparison }) => awaitsComparison);
        await (next ? this.#compareWith(next) : this.#notePhones());
      }
    } catch {
      // The next greeting brings another try.
      this.#trouble = 'not-saved';
    }
    this.#isWorking = false;
    this.#showStatus();
  }

  /** This phone's own other tabs are on the channel too. */
  #otherPhones(): Peer[] {
    const own = this.#phone;
    return this.#peers.all.filter(({ status }) => own !== undefined && status && status.phone !== own);
  }

  #tellPeers(): void {
    const { groups, players } = this.#store;
    const player = groups.rows.peek().find(({ id }) => id === this.group.id)?.owner;
    const owner = (player && players.find(player)?.name.slice(0, MAX_NAME_LENGTH)) || '';
    const status = { phone: this.#phone ?? '', owner, summary: this.#inventory.summary.digest };
    const told = JSON.stringify(status);
    for (const peer of this.#peers.all.filter((each) => each.told !== told)) {
      peer.told = told;
      peer.send({ type: 'status', ...status });
    }
  }

  async #compareWith(peer: Peer): Promise<void> {
    const { summary: own, merged } = this.#inventory;
    const summary = peer.status?.summary ?? '';
    [peer.awaitsComparison, this.#hasWork] = [false, true];
    if (summary === peer.holds?.summary) return;
    const records = summary === own.digest ? own.records : await listRecords(peer, own);
    if (!records) return;
    const missing = records.filter((digest) => !merged.has(digest));
    if (missing.length > 0 && !(await this.#fetch(peer, missing))) return;
    peer.holds = { summary, records };
    if (this.#trouble === 'not-saved') this.#trouble = null;
  }

  async #fetch(peer: Peer, digests: readonly string[]): Promise<boolean> {
    const { id, key } = this.group;
    const owner = peer.status?.owner ?? '';
    const batches: Received[] = [];
    this.#batches = batches;
    this.#showStatus();
    try {
      return await fetchRecords(peer, digests, async (records, found) => {
        const received = await receiveRecords(this.#store, id, records, { owner, key });
        for (const digest of found) this.#inventory.merged.add(digest);
        if (received.newer) peer.isNewer = true;
        batches.push(received);
        this.#showStatus();
      });
    } finally {
      this.#batches = null;
      this.#showStatus();
      const all = inOne(batches);
      if (all.added.length + all.edited.length + all.removed.length + all.editedRows > 0)
        this.#onArrival({ ...all, group: id, from: owner, at: Date.now() });
    }
  }

  async #notePhones(): Promise<void> {
    for (const peer of this.#otherPhones()) {
      const { status, holds } = peer;
      const noted = JSON.stringify([status?.owner, holds?.summary, this.#inventory.summary.digest]);
      if (!status || !holds || noted === peer.noted || this.#isStopped) continue;
      const matches = this.#inventory.matchesAmong(holds.records);
      await notePhone(this.#store, this.group, { phone: status.phone, owner: status.owner, matches });
      peer.noted = noted;
    }
  }

  #showStatus(): void {
    const { failure, all } = this.#peers;
    const owners = new Map(this.#otherPhones().map(({ status }) => [status?.phone, status?.owner ?? '']));
    const otherVersion = failure === 'other-version' ? 'other-relay-version' : null;
    const status: GroupSyncStatus = {
      connected: failure === null,
      phones: [...owners.values()],
      receiving: this.#batches !== null,
      received: this.#batches?.reduce((count, { added }) => count + added.length, 0) ?? 0,
      trouble: otherVersion ?? (all.some(({ isNewer }) => isNewer) ? 'newer-phone' : this.#trouble),
    };
    if (JSON.stringify(status) !== JSON.stringify(this.status.peek())) this.status.value = status;
  }
}

function inOne(batches: readonly Received[]): Received {
  return {
    added: batches.flatMap(({ added }) => added),
    edited: batches.flatMap(({ edited }) => edited),
    removed: batches.flatMap(({ removed }) => removed),
    nights: [...new Set(batches.flatMap(({ nights }) => nights))].sort(),
    editedRows: batches.reduce((count, { editedRows }) => count + editedRows, 0),
    newer: batches.some(({ newer }) => newer),
  };
}
