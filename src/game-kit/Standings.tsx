import { t } from '@lingui/core/macro';
import { Crown, Frown } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Seat } from '../engine/table';
import { ranksPeople } from '../records/ranking';
import type { ResultRecord } from '../records/schemas';
import { Avatar, NameTag } from '../ui/Avatar';
import { Confetti } from '../ui/Confetti';
import { underlinedWhenFlat } from '../ui/flat/Digits';
import { useServices } from '../ui/services';
import { dotted, formatNumber, listOf, ordinal } from '../ui/words';
import type { LoadedGame } from './loaded-game';
import type { Onlooker } from './match-props';
import { forfeitText, headlineOf, seatsByTeam, winnersOf } from './result-wording';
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

function lostToTheGame(result: ResultRecord): boolean {
  const { kind, status } = result;
  return (kind === 'cooperative' || kind === 'solo') && status !== 'abandoned' && winnersOf(result).length === 0;
}

/**
 * Confetti, the fanfare and the winner's name aloud, when the step just played has won the match. A loss to the game
 * is only said. Show it once.
 */
export function Celebration({ loaded, match, result }: StandingsProps): JSX.Element | null {
  const { cue, announce, sayNext, hints } = useServices();
  const won = winnersOf(result).length > 0;
  const headline = match.lastStep !== null && (won || lostToTheGame(result)) && headlineOf(result, match.name);
  useEffect(() => {
    if (!headline) return;
    if (won) cue('win');
    announce(headline);
    sayNext(headline);
    if (result.status === 'played') hints.dismiss(loaded.game.id);
  }, [headline]);
  return headline && won ? <Confetti /> : null;
}

/** The winners and the places, on the table phone and on guests' phones alike. An abandoned match has only scores. */
export function Standings({ loaded: { screens }, match, result }: StandingsProps): JSX.Element {
  const { state, person, name } = match;
  const abandoned = state.table.stopped === 'abandoned';
  const placed = !abandoned && ranksPeople(result);
  const rows = seatsByTeam(result)
    .map((seats) => {
      const [seat = 0] = seats;
      const { score = null, place = null, winner = false } = result.seats[seat] ?? {};
      return { seats, seat, score, winner, place: placed ? place : null };
    })
    .sort((a, b) => (a.place ?? 0) - (b.place ?? 0));
  const winners = winnersOf(result);
  const headline = headlineOf(result, name);
  // A score that everyone shares is shown once.
  const sharedScore = result.kind === 'cooperative' ? (rows[0]?.score ?? null) : null;
  const showsScores = sharedScore === null && rows.some(({ score }) => score !== null);
  const noteOf = (seats: readonly Seat[]): string =>
    dotted(
      !abandoned && screens.resultNote?.(state, seats[0] ?? 0),
      seats.every((seat) => state.table.left.includes(seat)) && t`Left early`,
    );
  const columns = Math.ceil(rows.length / (rows.length > 12 ? 7 : 6));

  return (
    <div
      class="standings"
      data-many={columns > 1 || undefined}
      style={{ '--players': rows.length, '--columns': columns }}
    >
      <div class="result-head">
        {winners.length > 0 && <Crown aria-hidden />}
        {lostToTheGame(result) && <Frown aria-hidden />}
        {winners.length <= MOST_AVATARS && (
          <div class="result-winners">
            {winners.map((seat) => (
              <Avatar key={seat} person={person(seat)} size={56} />
            ))}
          </div>
        )}
        <h2 style={{ '--letters': Math.max(headline.length, 9) }}>{headline}</h2>
        {sharedScore !== null && <p class="result-score">{screens.scoreText(sharedScore)}</p>}
        {result.forfeit && <p>{forfeitText(result.forfeit, name)}</p>}
      </div>
      <ol
        class="result-places"
        aria-label={placed ? t`Places` : showsScores || abandoned ? t`Scores` : t`Who played`}
        data-others
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, so the keyboard must reach it
        tabIndex={0}
      >
        {rows.map(({ seats, seat, place, score, winner }) => (
          <li key={seat} class={winner ? 'result-winner' : ''}>
            {place !== null && <span class="result-place display">{ordinal(place)}</span>}{' '}
            <span class="result-who">
              {seats.length > 1 ? (
                <bdi class="result-team">{listOf(seats.map(name))}</bdi>
              ) : (
                <NameTag person={person(seat)} size={26} />
              )}{' '}
              <span class="result-note one-line quiet">{noteOf(seats)}</span>
            </span>{' '}
            {showsScores && (
              <span class={columns > 1 ? 'unseen' : 'result-score'}>
                {score === null ? t`No score` : screens.scoreText(score)}
              </span>
            )}
            {showsScores && columns > 1 && (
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
