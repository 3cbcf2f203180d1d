import { t } from '@lingui/core/macro';
import { ChevronLeft, ChevronRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { clamp } from '../../engine/lists';
import type { Review } from '../../engine/review';
import { describeChange, describeStep } from '../../game-kit/step-wording';
import { Button } from '../../ui/Button';
import { Screen } from '../../ui/Screen';
import { useServices } from '../../ui/services';
import { Comparison } from './Comparison';
import { type ReviewedMatch, stepLink, turningPointLink, viewProps, whenText } from './reviewed-match';

/** The route follows a moment later, as Safari allows only so many changes of address in a short time. */
const ROUTE_DELAY_MS = 150;

interface ReplayProps {
  readonly match: ReviewedMatch;
  readonly review: Review;
  /** The step that the route asks for. */
  readonly wanted: number;
}

/** The match one step at a time, with the bots' cards showing. Steps with nothing to tell are passed over. */
export function Replay({ match, review, wanted }: ReplayProps): JSX.Element | null {
  const { replace } = useServices();
  const { loaded, steps, seating, screens, coach, seat } = match;
  const smallestCost = coach.grading?.smallestCost ?? 0;
  const remarks = review.judged.filter(
    (move) => move.verdict.cost >= smallestCost || review.turningPoints.includes(move),
  );
  const hasNews = (at: number): boolean => {
    const step = steps[at];
    return !step || describeStep(loaded, step, String) !== '' || remarks.some((move) => move.step === at);
  };
  /** The first step with news from here on, if there is one that way. */
  const find = (from: number, direction: 1 | -1): number | null => {
    let at = from;
    while (!hasNews(at)) at += direction;
    return steps[at] ? at : null;
  };
  const nearest = (at: number, direction: 1 | -1): number =>
    find(at, direction) ?? find(at, direction === 1 ? -1 : 1) ?? 0;

  const [at, setAt] = useState(() => nearest(clamp(wanted, 0, steps.length - 1), 1));
  useEffect(() => {
    const timer = setTimeout(() => at !== wanted && replace(stepLink(match, at)), ROUTE_DELAY_MS);
    return () => clearTimeout(timer);
  }, [at]);

  const step = steps[at];
  if (!step) return null;
  const [previous, next] = [find(at - 1, -1), find(at + 1, 1)];
  const bluff = review.bluffs.find((each) => each.step === at);
  const botBluffs = review.bluffs.filter((each) => each.seat !== seat);
  const nextBluff = botBluffs.find((each) => each.step > at) ?? botBluffs[0];
  const actions = (
    <>
      <input
        class="review-slider"
        type="range"
        aria-label={t`Step of the match`}
        aria-valuetext={whenText(match, at)}
        max={steps.length - 1}
        value={at}
        onInput={({ currentTarget: { valueAsNumber: to } }) => setAt(nearest(to, to < at ? -1 : 1))}
      />
      <div class="row">
        <Button
          Icon={ChevronLeft}
          label={t`Previous step`}
          repeat
          disabled={previous === null}
          onClick={() => setAt(previous ?? at)}
        />
        {nextBluff && <Button repeat onClick={() => setAt(nextBluff.step)}>{t`Next bluff`}</Button>}
        <Button
          kind="primary"
          Icon={ChevronRight}
          label={t`Next step`}
          repeat
          disabled={next === null}
          onClick={() => setAt(next ?? at)}
        />
      </div>
    </>
  );
  return (
    <Screen title={t`Replay`} subtitle={whenText(match, at)} back={turningPointLink(match, 0)} actions={actions}>
      <div class="review-step" role="status">
        <p>{describeChange(loaded, { kind: 'step', step }, seating.name)}</p>
        {bluff && <strong>{t`${{ player: seating.name(bluff.seat) }} was bluffing`}</strong>}
      </div>
      <screens.WholeTable {...viewProps(match, step.after, match.botSeats)} />
      {remarks
        .filter((move) => move.step === at)
        .map(({ verdict }, index) => (
          <div key={index} class="panel stack">
            <h2 class="review-remark">{screens.verdictTitle?.(verdict)}</h2>
            <Comparison match={match} verdict={verdict} />
          </div>
        ))}
    </Screen>
  );
}
