import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import type { ShownResult } from '../../../records/history';
import { separateTwin } from '../../../storage/edits';
import { Button } from '../../../ui/Button';
import { tryEditWithUndo } from '../../../ui/results/try-edit';
import { useServices, useStore } from '../../../ui/services';

/** Says that a match was entered more than once, and lets people say that it was really played again. */
export function EnteredTwice({ result: { twins = [] } }: { readonly result: ShownResult }): JSX.Element | null {
  const store = useStore();
  const { toast } = useServices();
  const twin = twins.at(-1);
  if (!twin) return null;
  const times = twins.length + 1;
  return (
    <div class="panel stack">
      <p>
        {plural(times, {
          2: 'This match was entered twice, on different phones or in different files. It counts once.',
          other: 'This match was entered # times, on different phones or in different files. It counts once.',
        })}
      </p>
      <Button
        kind="outline"
        onClick={() => tryEditWithUndo(toast, t`Counted as separate matches`, () => separateTwin(store, twin.id))}
      >
        {times === 2 ? t`These are two matches` : t`One of them is a separate match`}
      </Button>
    </div>
  );
}
