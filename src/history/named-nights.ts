import { db } from '../storage/database';
import { NightSchema } from '../storage/records';
import { openShelf } from '../storage/shelf';

export const namedNights = openShelf(db.nights, NightSchema);
