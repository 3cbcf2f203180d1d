import { NightSchema } from '../records/schemas';
import { openCachedTable } from './cached-table';
import { db } from './database';

export const namedNights = openCachedTable(db.nights, NightSchema);
