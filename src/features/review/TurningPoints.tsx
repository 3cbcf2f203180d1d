import { plural, t } from '@lingui/core/macro';
import { Drama } from 'lucide-preact';
import type { JSX } from 'preact';
import { clamp } from '../../engine/lists';
import type { JudgedMove, Review, Swing } from '../../engine/review';
import { Reasons } from '../../game-kit/coach/Reasons';
import { describeStep } from '../../game-kit/step-wording';
import { Button } from '../../ui/Button';
import { ListRow } from '../../ui/ListRow';
import { href } from '../../ui/navigation';
import { Screen } from '../../ui/Screen';
import { useServices } from '../../ui/services';
import { dotted } from '../../ui/words';
import { Comparison } from './Comparison';
import { type ReviewedMatch, stepLink, turningPointLink, viewProps, whenText } from './reviewed-match';
import { StandingChart } from './StandingChart';

interface TurningPointsProps {
  readonly match: ReviewedMatch;
  readonly review: Review;
  /** Which turning point the route asks for. */
  readonly wanted: number;
}

export function TurningPoints({ match, review, wanted }: TurningPointsProps): JSX.Element {
  const { replace } = useServices();
  const { turningPoints } = review;
  const count = turningPoints.length;
  const index = clamp(wanted, 0, count - 1);
  const point = turningPoints[index];
  const botBluffs = review.bluffs.filter(({ seat }) => seat !== match.seat);
  const actions = (
    <div class="row">
      {point && <Button href={stepLink(match, point.step)}>{t`Replay it`}</Button>}
      {index < count - 1 ? (
        <Button kind="primary" onClick={() => replace(turningPointLink(match, index + 1))}>{t`Next moment`}</Button>
      ) : (
        <Button kind="primary" href={stepLink(match, 0)}>{t`Whole match`}</Button>
      )}
    </div>
  );
  const subtitle = dotted(
    match.seating.name(match.seat),
    point ? t`Turning point ${{ number: index + 1 }} of ${count}` : match.loaded.game.name,
  );
  return (
    <Screen title={t`Review`} subtitle={subtitle} back={href('match', match.id)} actions={actions}>
      <StandingChart
        match={match}
        review={review}
        current={point}
        onPick={(picked) => replace(turningPointLink(match, picked))}
      />
      <div class="review-moment" aria-live="polite">
        {point && <p class="small quiet">{whenText(match, point.step)}</p>}
        {!point && <p>{t`The coach found no turning point: nothing that you decided made much difference.`}</p>}
        {point &&
          ('verdict' in point ? <Decision match={match} move={point} /> : <Shift match={match} swing={point} />)}
      </div>
      {botBluffs[0] && (
        <ListRow
          Icon={Drama}
          title={plural(
            { bluffs: botBluffs.length },
            { one: 'See the bots’ # bluff', other: 'See the bots’ # bluffs' },
          )}
          href={stepLink(match, botBluffs[0].step)}
        />
      )}
    </Screen>
  );
}

function Decision({ match, move }: { readonly match: ReviewedMatch; readonly move: JudgedMove }): JSX.Element {
  const { screens, seating } = match;
  const { played, other, cost } = move.verdict;
  const [better, worse] = cost > 0 ? [other, played] : [played, other];
  return (
    <>
      <h2>{screens.verdictTitle?.(move.verdict)}</h2>
      <screens.Position {...viewProps(match, move.position)} choices={[better, worse]} />
      <Comparison match={match} verdict={move.verdict} />
      <Reasons sentences={screens.reasons(better, seating.name)} />
      <p class="small quiet">{t`An estimate, from only what you had seen by then.`}</p>
    </>
  );
}

function Shift({ match, swing }: { readonly match: ReviewedMatch; readonly swing: Swing }): JSX.Element {
  const { screens, loaded, steps, seating } = match;
  const step = steps[swing.step];
  return (
    <>
      <h2>{swing.change > 0 ? t`Here you gained ground` : t`Here you lost ground`}</h2>
      <p>{step && describeStep(loaded, step, seating.name)}</p>
      <screens.Position {...viewProps(match, swing.position)} choices={[]} />
      <p class="small quiet">{t`Moves in this game are not graded, as only you know your friends.`}</p>
    </>
  );
}
