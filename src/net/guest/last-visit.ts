import { readLocal, writeLocal } from '../../platform/web-storage';
import { readJson } from '../protocol/relay';
import { newVisit, type Visit, VisitSchema } from './visit';

const KEY = 'tableside.visit';

export function lastVisit(): Visit | null {
  return readJson(VisitSchema, readLocal(KEY));
}

/** A look into another room does not cost the place in this one, until a place is asked for there. */
export function rememberVisit(visit: Visit): void {
  if (visit.token !== null || visit.wish !== null || lastVisit()?.room === visit.room) {
    writeLocal(KEY, JSON.stringify(visit));
  }
}

/** The earlier visit, if this code or id names its room. */
export function visitTo(relay: string, room: string): Visit {
  const last = lastVisit();
  return last?.relay === relay && last.room.startsWith(room) ? last : newVisit(relay, room);
}
