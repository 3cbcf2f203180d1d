import { ALLOWED, type Refusal, type Result, refuse } from '../../../engine/result';
import { writeRecords } from '../../../storage/everything';
import type { Store } from '../../../storage/store';
import { troubleOf } from '../../../storage/write-queue';
import type { Progress } from '../long-jobs';
import type { ImportPlan } from './import-plan';

export type SaveFailure = 'full' | 'not-saved';

/** All or nothing. It merges, so whatever another tab has written since the preview stays. */
export async function applyPlan(
  store: Store,
  plan: ImportPlan,
  progress?: Progress,
): Promise<Result<void, Refusal<SaveFailure>>> {
  try {
    await writeRecords(store, plan.records, progress);
    return ALLOWED;
  } catch (error) {
    return refuse(troubleOf(error) === 'full' ? 'full' : 'not-saved');
  }
}
