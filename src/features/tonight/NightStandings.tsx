import { t } from '@lingui/core/macro';
import { Star } from 'lucide-preact';
import type { JSX } from 'preact';
import { range } from '../../engine/lists';
import { NameTag } from '../../ui/Avatar';
import { winCount } from '../../ui/results/wording';
import { formatNumber } from '../../ui/words';
import type { Tonight } from './use-tonight';
import { playerNote } from './wording';

const MOST_STARS = 3;

/** Everyone who has played against people tonight, with a star for each win. */
export function NightStandings({ tonight }: { readonly tonight: Tonight }): JSX.Element {
  return (
    <ol class="panel night-standings" aria-label={t`Standings`}>
      {tonight.winTotals.map(({ player, wins }) => (
        <li key={player}>
          <NameTag person={tonight.person(player)} size={28} />{' '}
          <span class="night-stars display" role="img" aria-label={winCount(wins)}>
            {range(wins > MOST_STARS ? 1 : wins).map((star) => (
              <Star key={star} aria-hidden />
            ))}
            {wins > MOST_STARS && formatNumber(wins)}
          </span>{' '}
          <span class="night-note small quiet one-line">{playerNote(tonight, player)}</span>
        </li>
      ))}
    </ol>
  );
}
