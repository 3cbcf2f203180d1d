import { PackSchema } from '../records/schemas';
import { openCachedTable } from './cached-table';
import { db } from './database';

/** The group's own packs of dilemmas. */
export const packs = openCachedTable(db.packs, PackSchema);
