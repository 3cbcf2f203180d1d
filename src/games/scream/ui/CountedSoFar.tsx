import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import type { Onlooker } from '../../../game-kit/match-props';
import { NameTag } from '../../../ui/Avatar';
import type { Scream } from '../rules/referee';
import { countedBy, seatsInRound } from '../rules/state';
import { ValueCards } from './table/ValueCards';
import './table/campsites.css';

/** Those without a phone are counted on the table phone, which tells nobody until it scores the round. */
export function stillCountingText({ state }: Onlooker<Scream>): string {
  const players = seatsInRound(state).filter((seat) => !countedBy(state, seat)).length;
  return plural(players, {
    0: 'Score the round on the table phone',
    one: 'Waiting for # player',
    other: 'Waiting for # players',
  });
}

/** The cards that players have entered on their own phones. */
export function CountedSoFar({ match }: { readonly match: Onlooker<Scream> }): JSX.Element {
  const { state } = match;
  const seats = seatsInRound(state);
  return (
    <ul class="scream-counts" aria-label={t`Cards counted`} style={{ '--rows': seats.length }} data-others>
      {seats.map((seat) => {
        const counted = countedBy(state, seat);
        const note = counted?.cards ? t`No cards` : !counted && t`Counting…`;
        return (
          <li key={seat} class="scream-count">
            <NameTag person={match.person(seat)} size={28} />{' '}
            <span class="scream-count-cards">
              {counted?.cards?.length ? <ValueCards values={counted.cards} /> : note}
            </span>{' '}
            <span class="scream-count-score">{counted?.sum}</span>
          </li>
        );
      })}
    </ul>
  );
}
