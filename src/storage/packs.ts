import { db } from './database';
import { PackSchema } from './records';
import { openShelf } from './shelf';

/** The group's own packs of dilemmas. */
export const packs = openShelf(db.packs, PackSchema);
