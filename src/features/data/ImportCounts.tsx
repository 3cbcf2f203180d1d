import { msg, plural } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { rich } from '../../ui/rich-text';
import { dotted } from '../../ui/words';
import type { ImportPlan } from './merge/import-plan';

interface ImportCountsProps {
  readonly plan: ImportPlan;
  /** The import has been saved, so the counts are in the past tense. */
  readonly done?: boolean;
}

export function ImportCounts({ plan: { counts }, done }: ImportCountsProps): JSX.Element {
  const { added, duplicates, removed, twins, players, nights, packs, memos: choices } = counts;
  const updated = counts.updated + counts.diverged;
  const figures = done
    ? [
        msg`${plural(added, { one: '<b>#</b> match added', other: '<b>#</b> matches added' })}`,
        msg`${plural(duplicates, { one: '<b>#</b> duplicate skipped', other: '<b>#</b> duplicates skipped' })}`,
        updated > 0 && msg`${plural(updated, { one: '<b>#</b> match updated', other: '<b>#</b> matches updated' })}`,
        removed > 0 && msg`${plural(removed, { one: '<b>#</b> match deleted', other: '<b>#</b> matches deleted' })}`,
      ]
    : [
        msg`${plural(added, { one: '<b>#</b> match to add', other: '<b>#</b> matches to add' })}`,
        msg`${plural(duplicates, { one: '<b>#</b> duplicate to skip', other: '<b>#</b> duplicates to skip' })}`,
        updated > 0 &&
          msg`${plural(updated, { one: '<b>#</b> match to update', other: '<b>#</b> matches to update' })}`,
        removed > 0 &&
          msg`${plural(removed, { one: '<b>#</b> match to delete', other: '<b>#</b> matches to delete' })}`,
      ];
  const others = dotted(
    players > 0 && plural(players, { one: '# new player', other: '# new players' }),
    nights > 0 && plural(nights, { one: '# named night', other: '# named nights' }),
    packs > 0 && plural(packs, { one: '# dilemma pack', other: '# dilemma packs' }),
    choices > 0 && plural(choices, { one: '# remembered choice', other: '# remembered choices' }),
  );
  return (
    <div class="stack">
      <ul class="row import-counts">
        {figures
          .filter((figure) => figure !== false)
          .map((figure) => (
            <li key={figure.id} class="panel small quiet">
              {rich(figure, { b: (count) => <span class="display">{count}</span> })}
            </li>
          ))}
      </ul>
      {twins > 0 && (
        <p class="small">
          {plural(twins, {
            one: '# match was entered on both phones, and counts once. If it was really two matches, say so on its page in History.',
            other:
              '# matches were entered on both phones, and each counts once. If one was really two matches, say so on its page in History.',
          })}
        </p>
      )}
      {others && <p class="small quiet">{others}</p>}
    </div>
  );
}
