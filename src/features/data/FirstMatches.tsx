import { msg, plural, t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import type { ResultRecord } from '../../records/schemas';
import { shortDate } from '../../ui/dates';
import { rich } from '../../ui/rich-text';
import { dotted, formatNumber, isolated, listOf, titleText } from '../../ui/words';

export const MATCHES_SHOWN = 3;

const SEATS_SHOWN = 8;

interface ShownSeat {
  /** None for a guest who has no name. */
  readonly name?: string;
  readonly score: number | null;
  readonly winner: boolean;
}

interface ShownMatch extends Pick<ResultRecord, 'title' | 'night' | 'kind'> {
  readonly seats: readonly ShownSeat[];
}

interface FirstMatchesProps {
  readonly label: string;
  readonly matches: readonly ShownMatch[];
  /** How many there are in all. */
  readonly count: number;
}

/** Enough to see that dates, players and winners have been understood. */
export function FirstMatches({ label, matches, count }: FirstMatchesProps): JSX.Element | null {
  if (matches.length === 0) return null;
  return (
    <section class="first-matches small" aria-label={label}>
      <h3>{label}</h3>
      <ul class="stack">
        {matches.map((match, index) => (
          <li key={index}>
            <bdi>{titleText(match.title)}</bdi> · {shortDate(match.night)} · {outcomeOf(match)}
            <span class="first-matches-seats"> {seatsOf(match)}</span>
          </li>
        ))}
        {count > matches.length && (
          <li>{plural({ matches: count - matches.length }, { one: '# more match', other: '# more matches' })}</li>
        )}
      </ul>
    </section>
  );
}

function nameOf({ name }: ShownSeat): string {
  return isolated(name ?? t`Guest`);
}

function seatsOf({ seats }: ShownMatch): string {
  const told = seats
    .slice(0, SEATS_SHOWN)
    .map((seat) =>
      seat.score === null ? nameOf(seat) : t`${{ name: nameOf(seat) }} ${{ score: formatNumber(seat.score) }}`,
    );
  return dotted(...told, seats.length > SEATS_SHOWN && '…');
}

function outcomeOf({ kind, seats }: ShownMatch): ComponentChildren {
  const winners = seats.filter(({ winner }) => winner);
  if (kind === 'none') return rich(msg`<b>No result</b>`);
  if (kind === 'cooperative') return rich(winners.length > 0 ? msg`<b>Won together</b>` : msg`<b>Lost together</b>`);
  if (winners.length === 0) return rich(kind === 'solo' ? msg`<b>Lost to the game</b>` : msg`<b>Nobody won</b>`);
  if (winners.length > 1 && winners.length === seats.length) return rich(msg`<b>A tie</b>`);
  const names = listOf(winners.map(nameOf));
  return rich(
    msg`${plural({ winners: winners.length }, { one: `<b>${names} won</b>`, other: `<b>${names} won</b>` })}`,
  );
}
