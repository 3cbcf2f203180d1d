import { plural, t } from '@lingui/core/macro';
import { Crown } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { range } from '../engine/lists';
import type { Seat } from '../engine/table';
import type { ResultRecord } from '../records/schemas';
import { Avatar, NameTag } from '../ui/Avatar';
import { Confetti } from '../ui/Confetti';
import { underlinedWhenFlat } from '../ui/flat/Digits';
import { useServices } from '../ui/services';
import { dotted, formatNumber, isolated, listOf, ordinal } from '../ui/words';
import type { LoadedGame } from './loaded-game';
import type { Names, Onlooker } from './match-props';
import './result.css';

const MOST_AVATARS = 4;

export function resultSubtitle(status: ResultRecord['status']): string {
  if (status === 'played') return t`Final result`;
  return status === 'ended-early' ? t`Ended early` : t`Not counted in the statistics`;
}

interface StandingsProps {
  readonly loaded: LoadedGame;
  readonly match: Onlooker;
  readonly result: ResultRecord;
}

function winnersOf({ seats }: ResultRecord): Seat[] {
  return range(seats.length).filter((seat) => seats[seat]?.winner);
}

/** Confetti, the fanfare and the winner's name aloud, when the step just played has won the match. Show it once. */
export function Celebration({ loaded, match, result }: StandingsProps): JSX.Element | null {
  const { cue, announce, sayNext, hints } = useServices();
  const winners = winnersOf(result);
  const celebrating = match.lastStep !== null && winners.length > 0;
  useEffect(() => {
    if (!celebrating) return;
    const headline = headlineOf(winners.map(match.name), result.seats.length);
    cue('win');
    announce(headline);
    sayNext(headline);
    if (result.status === 'played') hints.dismiss(loaded.game.id);
  }, [celebrating]);
  return celebrating ? <Confetti /> : null;
}

/** The winners and the places, on the table phone and on guests' phones alike. An abandoned match has only scores. */
export function Standings({ loaded: { screens }, match, result }: StandingsProps): JSX.Element {
  const { state, person, name } = match;
  const abandoned = state.table.stopped === 'abandoned';
  const rows = result.seats
    .map((row, seat) => ({ ...row, seat, place: abandoned ? null : row.place }))
    .sort((a, b) => (a.place ?? 0) - (b.place ?? 0));
  const winners = winnersOf(result);
  const headline = headlineOf(winners.map(name), rows.length);
  const noteOf = (seat: Seat): string =>
    dotted(!abandoned && screens.resultNote?.(state, seat), state.table.left.includes(seat) && t`Left early`);
  const columns = Math.ceil(rows.length / (rows.length > 12 ? 7 : 6));

  return (
    <div
      class="standings"
      data-many={columns > 1 || undefined}
      style={{ '--players': rows.length, '--columns': columns }}
    >
      <div class="result-head">
        {winners.length > 0 && <Crown aria-hidden />}
        {winners.length <= MOST_AVATARS && (
          <div class="result-winners">
            {winners.map((seat) => (
              <Avatar key={seat} person={person(seat)} size={56} />
            ))}
          </div>
        )}
        <h2 style={{ '--letters': Math.max(headline.length, 9) }}>{headline}</h2>
        {result.forfeit && <p>{forfeitText(result.forfeit, name)}</p>}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, so the keyboard must reach it */}
      <ol class="result-places" aria-label={abandoned ? t`Scores` : t`Places`} data-others tabIndex={0}>
        {rows.map(({ seat, place, score, winner }) => (
          <li key={seat} class={winner ? 'result-winner' : ''}>
            {place !== null && <span class="result-place display">{ordinal(place)}</span>}{' '}
            <span class="result-who">
              <NameTag person={person(seat)} size={26} /> <span class="result-note one-line quiet">{noteOf(seat)}</span>
            </span>{' '}
            <span class={columns > 1 ? 'unseen' : 'result-score'}>
              {score === null ? t`No score` : screens.scoreText(score)}
            </span>
            {columns > 1 && (
              <span
                class={`result-figure display ${underlinedWhenFlat(score)}`}
                aria-hidden
                data-figure={score === null ? '–' : formatNumber(score)}
              />
            )}
          </li>
        ))}
      </ol>
    </div>
  );
}

function headlineOf(winners: readonly string[], players: number): string {
  if (winners.length === 0) return t`No winner`;
  if (winners.length === 1) return t`${{ winner: listOf(winners) }} wins`;
  return winners.length === players && players > 2
    ? t`Everyone shares the win`
    : t`${{ winners: listOf(winners) }} share the win`;
}

function forfeitText({ from, to, text }: NonNullable<ResultRecord['forfeit']>, name: Names): string {
  const [losers, winners, forfeit] = [listOf(from.map(name)), listOf(to.map(name)), isolated(text)];
  return plural(
    { owing: from.length },
    {
      one: `${losers} owes ${winners}: ${forfeit}`,
      other: `${losers} owe ${winners}: ${forfeit}`,
    },
  );
}
