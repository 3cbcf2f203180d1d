import { signal } from '@preact/signals';
import { readLocal, writeLocal } from '../../platform/web-storage';

const KEY = 'tableside.room';

/** As stored, which another tab may have changed. */
export function storedPapers(): string | null {
  return readLocal(KEY);
}

/** What the host of a room keeps, unread. While it is null, a match loads nothing of rooms. */
export const roomPapers = signal(storedPapers());

export function setRoomPapers(papers: string | null): void {
  writeLocal(KEY, papers);
  roomPapers.value = papers;
}
