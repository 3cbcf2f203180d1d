import { t } from '@lingui/core/macro';
import { Crown } from 'lucide-preact';
import type { JSX } from 'preact';
import { NameTag } from '../Avatar';
import { ordinal } from '../words';
import type { PlaceRow } from './place-rows';
import './place-list.css';

interface PlaceListProps {
  readonly label: string;
  readonly placeRows: readonly PlaceRow[];
  /** The address of a player's page, if they have one. */
  linkTo?(player: string): string | undefined;
}

export function PlaceList({ label, placeRows, linkTo }: PlaceListProps): JSX.Element {
  const placed = placeRows.some(({ place }) => place !== null);
  const inTeams = placeRows.some(({ teammate }) => teammate);
  return (
    <ol class={inTeams ? 'panel place-list place-teams' : 'panel place-list'} aria-label={label}>
      {placeRows.map(({ person, player, place, winner, figure, teammate, note }, index) => {
        const link = player === null ? undefined : linkTo?.(player);
        const name = <NameTag person={person} />;
        return (
          <li key={index} data-teammate={teammate || undefined}>
            <div class="place-row">
              {placed && (
                <span class="quiet place-number">
                  <span class={teammate ? 'unseen' : undefined}>{place === null ? '–' : ordinal(place)}</span>{' '}
                </span>
              )}
              {link ? <a href={link}>{name}</a> : name}{' '}
              {winner && <Crown size={20} role="img" aria-label={t`Winner`} />}
              <b class="display">{figure}</b>
            </div>
            {note && <p class="small quiet place-note"> {note}</p>}
          </li>
        );
      })}
    </ol>
  );
}
