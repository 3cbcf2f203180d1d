// The name that this phone's owner last typed to join a room. It is offered again in other rooms, and in groups.
import { readLocal, writeLocal } from './web-storage';

const KEY = 'tableside.typed-name.own';

export function readOwnName(): string {
  return readLocal(KEY) ?? '';
}

export function writeOwnName(name: string): void {
  writeLocal(KEY, name || null);
}
