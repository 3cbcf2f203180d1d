import { BackupReminder } from '../features/data/home/BackupReminder';
import { Tonight } from '../features/history/home/Tonight';
import { OpenMatches } from './home/OpenMatches';
import { StorageBanner } from './StorageBanner';

export { createStore } from '../storage/store';

/** The parts of the first screen that need the database. A first visit paints before they arrive. */
export const parts = { BackupReminder, OpenMatches, StorageBanner, Tonight };
