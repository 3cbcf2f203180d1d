import { t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import { inkOf } from '../../ui/person';
import { listOf } from '../../ui/words';
import type { Tonight } from './use-tonight';

export function AwardList({ tonight }: { readonly tonight: Tonight }): ComponentChildren {
  if (tonight.awards.length === 0) return null;
  return (
    <ul class="night-awards" aria-label={t`Awards`}>
      {tonight.awards.map(({ title, players, reason }, index) => (
        <li key={index} class="panel">
          <span class="small quiet">{title}</span>{' '}
          <b class="display one-line" style={{ color: inkOf(tonight.person(players[0] ?? '')) }}>
            {listOf(players.map(tonight.name))}
          </b>{' '}
          <span class="small">{reason}</span>
        </li>
      ))}
    </ul>
  );
}
