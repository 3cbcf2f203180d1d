import { ALLOWED, type Refusal, type Result, refuse } from '../../../engine/result';
import { showGroupOf } from '../../../storage/group-edits';
import { writeImport } from '../../../storage/last-import';
import type { Store } from '../../../storage/store';
import { troubleOf } from '../../../storage/write-queue';
import type { Progress } from '../long-jobs';
import type { ImportPlan } from './import-plan';

export type SaveFailure = 'full' | 'not-saved';

export function failureOf(error: unknown): SaveFailure {
  return troubleOf(error) === 'full' ? 'full' : 'not-saved';
}

/** All or nothing. It merges, so whatever another tab has written since the preview stays. `name` is the file's. */
export async function applyPlan(
  store: Store,
  { records, changes, isRestore }: ImportPlan,
  name = '',
  progress?: Progress,
): Promise<Result<void, Refusal<SaveFailure>>> {
  try {
    await writeImport(store, records, { name, matches: changes.length, isRestore }, progress);
    await showGroupOf(store, records.matches ?? []);
    return ALLOWED;
  } catch (error) {
    return refuse(failureOf(error));
  }
}
