import { plural, t } from '@lingui/core/macro';
import { Crown } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { range } from '../engine/lists';
import type { ResultRecord } from '../records/schemas';
import { Avatar, NameTag } from '../ui/Avatar';
import { fillOf } from '../ui/person';
import { useServices } from '../ui/services';
import { dotted, isolated, listOf, ordinal } from '../ui/words';
import type { LoadedGame } from './loaded-game';
import type { Names, Onlooker } from './match-props';
import './result.css';

export function resultSubtitle(status: ResultRecord['status']): string {
  if (status === 'played') return t`Final result`;
  return status === 'ended-early' ? t`Ended early` : t`Not counted in the statistics`;
}

interface StandingsProps {
  readonly loaded: LoadedGame;
  readonly match: Onlooker;
  readonly result: ResultRecord;
}

/** The winners and the places, on the table phone and on guests' phones alike. */
export function Standings({ loaded: { screens, game }, match, result }: StandingsProps): JSX.Element {
  const { cue, announce, sayNext, hints } = useServices();
  const { state, person, name, lastStep } = match;
  const ranked = result.seats
    .map((seat, index) => ({ ...seat, seat: index }))
    .sort((a, b) => (a.place ?? 0) - (b.place ?? 0));
  const winners = ranked.filter(({ winner }) => winner).map(({ seat }) => seat);
  const headline = headlineOf(winners.map(name), ranked.length);
  const celebrating = lastStep !== null && winners.length > 0;

  useEffect(() => {
    if (!celebrating) return;
    cue('win');
    announce(headline);
    sayNext(headline);
    if (result.status === 'played') hints.dismiss(game.id);
  }, [celebrating]);

  return (
    <>
      {celebrating && <Confetti />}
      <div class="result-head">
        {winners.length > 0 && <Crown size={30} aria-hidden />}
        <div class="result-winners">
          {winners.map((seat) => (
            <Avatar key={seat} person={person(seat)} size={winners.length > 3 ? 36 : 56} />
          ))}
        </div>
        <h2 class={headline.length > 24 ? '' : 'result-short'}>{headline}</h2>
        {result.forfeit && <p>{forfeitText(result.forfeit, name)}</p>}
      </div>
      <ol class="result-places" aria-label={t`Places`}>
        {ranked.map(({ seat, place, score, winner }) => (
          <li key={seat} class={winner ? 'result-winner' : ''}>
            <span class="result-place display">{place && ordinal(place)}</span>{' '}
            <span class="result-who">
              <NameTag person={person(seat)} size={28} />{' '}
              <span class="small quiet">
                {dotted(screens.resultNote?.(state, seat), state.table.left.includes(seat) && t`Left early`)}
              </span>
            </span>{' '}
            <span class="result-score">{score === null ? t`No score` : screens.scoreText(score)}</span>
          </li>
        ))}
      </ol>
    </>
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

function Confetti(): JSX.Element {
  return (
    <div class="confetti" aria-hidden>
      {range(36).map((piece) => (
        <i
          key={piece}
          style={{
            insetInlineStart: `${(piece * 37) % 100}%`,
            background: fillOf({ colour: piece }),
            '--late': (piece * 7) % 11,
            '--drift': ((piece * 5) % 9) - 4,
          }}
        />
      ))}
    </div>
  );
}
