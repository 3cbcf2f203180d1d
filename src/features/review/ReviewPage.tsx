import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { range } from '../../engine/lists';
import { stepsOf } from '../../engine/log';
import { seatsPlayedByPeople } from '../../engine/review';
import { useMatches } from '../../match/context';
import type { RunningMatch } from '../../match/running-match';
import { Button } from '../../ui/Button';
import { useLoaded } from '../../ui/Lazy';
import { href } from '../../ui/navigation';
import { PersonPicker } from '../../ui/PersonPicker';
import { Screen } from '../../ui/Screen';
import { useServices } from '../../ui/services';
import { Replay } from './Replay';
import { type ReviewedMatch, useReview } from './reviewed-match';
import { TurningPoints } from './TurningPoints';
import './review.css';

/** `#/review/<id>`, then `/<seat>/<turning point>` or `/<seat>/steps/<step>`. The last two count from 1. */
export function ReviewPage({ path: [id = '', ...rest] }: { readonly path: readonly string[] }): JSX.Element | null {
  const matches = useMatches();
  const opened = useLoaded(() => matches.open(id), id);
  if (!opened) return null;
  if (!opened.ok) return <NoReview id={id} why={t`The moves of this match cannot be read on this phone.`} />;
  return (
    <div class="page" data-accent={opened.value.loaded.accent}>
      <WhoseReview key={id} id={id} match={opened.value} path={rest} />
    </div>
  );
}

function NoReview({ id, why }: { readonly id: string; readonly why: string }): JSX.Element {
  const link = href('match', id);
  return (
    <Screen title={t`Review`} back="#/" actions={<Button kind="primary" href={link}>{t`Open the match`}</Button>}>
      <p>{why}</p>
    </Screen>
  );
}

interface WhoseReviewProps {
  readonly id: string;
  readonly match: RunningMatch;
  readonly path: readonly string[];
}

function WhoseReview({ id, match, path: [named, ...rest] }: WhoseReviewProps): JSX.Element {
  const { go } = useServices();
  const { loaded } = match;
  const { dealer } = loaded.ruleSet;
  const [log, bots, seating] = [match.log.value, match.bots.value, match.seating.value];
  const steps = useMemo(() => stepsOf(log), [log]);
  const seats = useMemo(() => (dealer ? seatsPlayedByPeople(dealer, steps, bots) : []), [steps, bots]);
  if (!dealer?.coach || !loaded.deck)
    return <NoReview id={id} why={t`Only a match with a digital deck has a review, as the app must know the cards.`} />;
  if (!match.result.value)
    return <NoReview id={id} why={t`The review shows hidden cards, so it opens once the match is over.`} />;
  if (seats.length === 0) return <NoReview id={id} why={t`Only bots played this match.`} />;

  const seat = seats.length === 1 ? seats[0] : seats.find((each) => String(each) === named);
  if (seat === undefined) {
    return (
      <Screen title={t`Review`} subtitle={loaded.game.name} back={href('match', id)}>
        <p>{t`A review shows one player’s cards and bluffs. Everyone else’s stay hidden, except the bots’.`}</p>
        <PersonPicker
          label={t`Whose review?`}
          seating={seating}
          seats={seats}
          onPick={(picked) => go(href('review', id, String(picked)))}
        />
      </Screen>
    );
  }
  const botSeats = range(bots.length).filter((each) => !seats.includes(each));
  const reviewed = { id, loaded, coach: dealer.coach, screens: loaded.deck.coach, seating, steps, seat, botSeats };
  return <SeatReview key={`${seat} ${log.length}`} match={reviewed} path={rest} />;
}

function SeatReview({ match, path }: { readonly match: ReviewedMatch; readonly path: readonly string[] }): JSX.Element {
  const review = useReview(match);
  const index = (Number.parseInt(path.at(-1) ?? '', 10) || 1) - 1;
  if (typeof review === 'number') {
    return (
      <Screen title={t`Review`} subtitle={match.loaded.game.name} back={href('match', match.id)}>
        <label class="stack review-progress">
          {t`The coach is going through your moves…`}
          <progress value={review} />
        </label>
      </Screen>
    );
  }
  return path[0] === 'steps' ? (
    <Replay match={match} review={review} wanted={index} />
  ) : (
    <TurningPoints match={match} review={review} wanted={index} />
  );
}
