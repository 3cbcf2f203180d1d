import { type Signal, signal } from '@preact/signals';
import { readLocal } from './web-storage';

/** Where web storage holds the room that this phone hosts, and the one that it is a guest of. */
export const ROOM_KEY = 'tableside.room';
export const VISIT_KEY = 'tableside.visit';

/** What any screen may know of rooms without loading their code, which keeps it up to date once it has loaded. */
export interface LiveRooms {
  /** Whether this phone hosts a room. */
  readonly hosting: Signal<boolean>;
  /** The route back to the room that this phone is a guest of. */
  readonly visiting: Signal<string | null>;
}

export function createLiveRooms(): LiveRooms {
  return { hosting: signal(false), visiting: signal(null) };
}

/** Whether there may be a room to carry on with. */
export function hasStoredRoom(): boolean {
  return (readLocal(ROOM_KEY) ?? readLocal(VISIT_KEY)) !== null;
}
