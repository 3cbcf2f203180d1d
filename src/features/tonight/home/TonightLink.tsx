import { plural } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { nightOf } from '../../../records/night';
import { countedMatches, EVERYTHING } from '../../../records/statistics/filter';
import { winTotalsOf } from '../../../records/statistics/win-totals';
import { followHistory } from '../../../storage/history';
import { leadingText, unknownPlayer } from '../../../ui/night-leaders';
import { useStore } from '../../../ui/services';
import { dotted, isolated } from '../../../ui/words';

/** Home's link to the night so far. It reads only tonight's results, however long the history. */
export function TonightLink(): ComponentChildren {
  const store = useStore();
  const night = nightOf(Date.now());
  const results = useMemo(() => followHistory(store, night), [night]).value?.results ?? [];
  if (results.length === 0) return null;
  const name = (id: string): string => isolated((store.players.find(id) ?? unknownPlayer()).name);
  const leading = leadingText(winTotalsOf(countedMatches(results, EVERYTHING)), name);
  return (
    <a class="home-tonight" href="#/tonight">
      {dotted(plural({ matches: results.length }, { one: 'Tonight: # match', other: 'Tonight: # matches' }), leading)}
    </a>
  );
}
