import { signal } from '@preact/signals';
import type { GuestSeat } from '../protocol/view';

/** Guests send `hello` every ten seconds. A relay that crashes cannot report which of them it has dropped. */
const GUEST_TIMEOUT_MS = 35_000;

export interface ConnectedGuest {
  /** The relay's id for this guest's connection. */
  readonly connection: string;
  /** Null until the guest is let in. */
  readonly token: string | null;
  readonly requestedSeat: GuestSeat | null;
  readonly name: string | null;
  readonly resultsVersion: string | null;
}

/** What a guest holds the latest of. `screen` is a lobby or a view. */
export type Topic = 'screen' | 'room' | 'results';

interface Connection {
  readonly timeout: ReturnType<typeof setTimeout>;
  readonly lastSent: Map<Topic, string>;
}

/** The guests that a host has heard from lately, and what it last sent each of them to show. */
export class ConnectedGuests {
  readonly all = signal<readonly ConnectedGuest[]>([]);
  readonly #connections = new Map<string, Connection>();

  find(connection: string): ConnectedGuest | undefined {
    return this.all.value.find((guest) => guest.connection === connection);
  }

  /** Restarts the guest's timeout, and forgets what was last sent, in case it was lost. */
  heardFrom(connection: string): void {
    clearTimeout(this.#connections.get(connection)?.timeout);
    const timeout = setTimeout(() => this.remove(connection), GUEST_TIMEOUT_MS);
    this.#connections.set(connection, { timeout, lastSent: new Map() });
  }

  /** Adds the guest, or replaces the one on the same connection. */
  put(guest: ConnectedGuest): void {
    const all = this.all.value;
    const at = all.findIndex(({ connection }) => connection === guest.connection);
    this.all.value = at < 0 ? [...all, guest] : all.with(at, guest);
  }

  remove(connection: string): void {
    clearTimeout(this.#connections.get(connection)?.timeout);
    this.#connections.delete(connection);
    this.all.value = this.all.value.filter((guest) => guest.connection !== connection);
  }

  /** Records something as sent. False if the guest has it already, or has gone. */
  markSent(connection: string, topic: Topic, text: string): boolean {
    const known = this.#connections.get(connection);
    if (!known || known.lastSent.get(topic) === text) return false;
    known.lastSent.set(topic, text);
    return true;
  }
}
