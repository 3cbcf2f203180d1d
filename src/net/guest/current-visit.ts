import { batch, signal } from '@preact/signals';
import { setOwner } from '../../storage/group-edits';
import type { Store } from '../../storage/store';
import { Guest } from './guest';
import { groupOfRoom, introduce } from './introduction';
import { type GuestSession, hasExpired, isInRoom } from './session';
import { forgetSession, pastTokens, sessionFor, storedSession, storeSession } from './stored-session';

/** The one room that this phone is a guest of. It stays connected behind other screens. */
export class CurrentVisit {
  readonly guest = signal<Guest | null>(null);
  readonly #store: Store;
  readonly #build: string;
  #subscriptions: (() => void)[] = [];

  constructor(store: Store, build: string) {
    this.#store = store;
    this.#build = build;
  }

  /** Carries on with the stored session, if there is one and it has not expired. */
  resume(): void {
    const session = storedSession();
    if (this.guest.peek()) return;
    if (session && isInRoom(session) && !hasExpired(session)) this.#start(session);
    else forgetSession();
  }

  /** The guest of the room with this code or id: the present one, or a new one in its place. */
  join(relay: string, room: string): Guest {
    const guest = this.guest.peek();
    const session = guest?.session.peek();
    return guest && session?.relay === relay && session.room.startsWith(room) ? guest : this.rejoin(relay, room);
  }

  rejoin(relay: string, room: string): Guest {
    return batch(() => {
      this.#stop();
      return this.#start(sessionFor(relay, room));
    });
  }

  /** Called when the room's page is left. A guest who is in the room, or has asked to be, stays connected. */
  onPageLeft(): void {
    const guest = this.guest.peek();
    if (!guest || (isInRoom(guest.session.peek()) && !guest.disconnectReason.peek())) return;
    this.#stop();
    if (storedSession()?.room !== guest.session.peek().room) this.resume();
  }

  #start(session: GuestSession): Guest {
    const guest = new Guest(session, this.#build, (...parts) => introduce(this.#store, pastTokens(), ...parts));
    this.#subscriptions = [guest.session.subscribe(storeSession), guest.room.subscribe(() => this.#noteOwner(guest))];
    this.guest.value = guest;
    return guest;
  }

  /** A member who joins their group's room by name has thereby said who they are. */
  #noteOwner(guest: Guest): void {
    const group = groupOfRoom(this.#store, guest);
    const { people = [], me = null } = guest.room.value ?? {};
    const name = me === null ? undefined : people[me]?.name;
    if (!group || group.owner !== undefined || !name) return;
    const { players } = this.#store;
    // If it cannot be saved, they type their name again next time.
    setOwner(this.#store, group.id, (players.everNamed(name) ?? players.enrol(name)).id).catch(() => undefined);
  }

  #stop(): void {
    for (const unsubscribe of this.#subscriptions.splice(0)) unsubscribe();
    this.guest.peek()?.stop();
    this.guest.value = null;
  }
}
