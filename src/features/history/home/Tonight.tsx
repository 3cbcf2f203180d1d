import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { nightOf } from '../../../records/night';
import { roster } from '../../../storage/players';
import { href } from '../../../ui/navigation';
import { dotted, isolated, matchCount } from '../../../ui/words';
import { contestsOf, EVERYTHING } from '../statistics/filter';
import { standingsOf } from '../statistics/standings';
import { storedResults } from '../stored';
import { nightVerdict, UNKNOWN_PLAYER } from '../wording';

/** Home's line about the night so far. It reads only tonight's results, however long the history. */
export function Tonight(): ComponentChildren {
  const night = nightOf(Date.now());
  const results = useMemo(() => storedResults(night), [night]).value?.results ?? [];
  if (results.length === 0) return null;
  const name = (id: string): string => isolated((roster.find(id) ?? UNKNOWN_PLAYER).name);
  const verdict = nightVerdict(standingsOf(contestsOf(results, EVERYTHING)), name, 'now');
  return (
    <a class="home-tonight" href={href('history', 'night', night)}>
      Tonight: {dotted(matchCount(results.length), verdict)}
    </a>
  );
}
