import type { ReadFile } from '../../../interchange/read-file';
import type { Store } from '../../../storage/store';
import type { Choices, ImportPlan } from './import-plan';
import { readPhone } from './phone';
import { planPlays } from './plan-plays';
import { planRestore } from './plan-restore';

export function noChoices(): Choices {
  return { people: new Map(), lowestWins: new Map(), bringBack: false };
}

/** Works out what a file would change, and changes nothing. */
export async function planImport(store: Store, file: ReadFile, choices: Choices): Promise<ImportPlan> {
  const phone = await readPhone(store);
  return file.kind === 'backup' ? planRestore(store, phone, file, choices) : planPlays(phone, file, choices);
}

export function changesNothing({ records }: ImportPlan): boolean {
  return Object.values(records).every((rows) => rows.length === 0);
}
