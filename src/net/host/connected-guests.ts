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
}

/** The guests that a host has heard from lately, and what it last sent each of them to show. */
export class ConnectedGuests {
  readonly all = signal<readonly ConnectedGuest[]>([]);
  readonly #connections = new Map<string, { readonly timeout: ReturnType<typeof setTimeout>; lastSent?: string }>();

  find(connection: string): ConnectedGuest | undefined {
    return this.all.value.find((guest) => guest.connection === connection);
  }

  /** Restarts the guest's timeout, and forgets what was last sent, in case it was lost. */
  heardFrom(connection: string): void {
    clearTimeout(this.#connections.get(connection)?.timeout);
    this.#connections.set(connection, { timeout: setTimeout(() => this.remove(connection), GUEST_TIMEOUT_MS) });
  }

  /** Adds the guest, or replaces the one on the same connection. */
  put(guest: ConnectedGuest): void {
    this.all.value = [...this.all.value.filter(({ connection }) => connection !== guest.connection), guest];
  }

  remove(connection: string): void {
    clearTimeout(this.#connections.get(connection)?.timeout);
    this.#connections.delete(connection);
    this.all.value = this.all.value.filter((guest) => guest.connection !== connection);
  }

  /** Records a lobby or a view as sent. False if the guest has it already, or has gone. */
  markSent(connection: string, text: string): boolean {
    const known = this.#connections.get(connection);
    if (!known || known.lastSent === text) return false;
    known.lastSent = text;
    return true;
  }
}
