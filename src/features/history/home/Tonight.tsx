import { plural } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { nightOf } from '../../../records/night';
import { followHistory } from '../../../storage/history';
import { href } from '../../../ui/navigation';
import { useStore } from '../../../ui/services';
import { dotted, isolated } from '../../../ui/words';
import { countedMatches, EVERYTHING } from '../statistics/filter';
import { winTotalsOf } from '../statistics/win-totals';
import { leadingText, unknownPlayer } from './wording';

/** Home's link to the night so far. It reads only tonight's results, however long the history. */
export function Tonight(): ComponentChildren {
  const store = useStore();
  const night = nightOf(Date.now());
  const results = useMemo(() => followHistory(store, night), [night]).value?.results ?? [];
  if (results.length === 0) return null;
  const name = (id: string): string => isolated((store.players.find(id) ?? unknownPlayer()).name);
  const leading = leadingText(winTotalsOf(countedMatches(results, EVERYTHING)), name);
  return (
    <a class="home-tonight" href={href('history', 'night', night)}>
      {dotted(plural({ matches: results.length }, { one: 'Tonight: # match', other: 'Tonight: # matches' }), leading)}
    </a>
  );
}
