import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import type { Onlooker } from '../../../game-kit/match-props';
import { type ScoreRow, Scores } from '../../../game-kit/television/Scores';
import { Headline, Show } from '../../../game-kit/television/Show';
import { dotted } from '../../../ui/words';
import { firstByScore, places } from '../rules/outcome';
import { hasScores, isMidRound, openRound, playedRounds, pointsIn, totals } from '../rules/scores';
import type { SheetTypes } from '../rules/sheet';
import { type Side, sidesOf } from '../rules/sides';
import { memberNames, sidePerson } from './side-names';
import { gainText, leadText, rowName, turnText, waitingText } from './wording';

interface MatchProps {
  readonly match: Onlooker<SheetTypes>;
}

function rowOf({ match }: MatchProps, side: Side, leads: boolean): ScoreRow {
  const { state } = match;
  const { target } = state.options;
  const figure = totals(state)[side.seat] ?? null;
  const latest = pointsIn(playedRounds(state).at(-1), side);
  return {
    person: sidePerson(match, side),
    figure,
    lit: leads,
    left: side.left,
    share: target === null ? 0 : Math.min(1, Math.max(0, (figure ?? 0) / target)),
    detail:
      dotted(latest !== undefined && gainText(latest), side.seats.length > 1 && memberNames(state, side, match.name)) ||
      null,
  };
}

/** Who leads and who has yet to score, beside the totals in their order. */
export function Television({ match }: MatchProps): JSX.Element {
  const { state, name } = match;
  const placed = places(state);
  const sides = sidesOf(state).toSorted((one, other) => (placed[one.seat] ?? 0) - (placed[other.seat] ?? 0));
  const leaders = hasScores(state) ? firstByScore(state) : [];
  const leads = ({ seat }: Side): boolean => leaders.some((leader) => leader.seat === seat);
  const [leader, rival] = leaders;
  const row = state.options.pickWinner ? undefined : rowName(state, openRound(state));
  return (
    <Show scores={<Scores label={t`Scores`} rows={sides.map((side) => rowOf({ match }, side, leads(side)))} />}>
      <Headline
        label={row}
        text={leadText(state, name) || t`Play on`}
        person={leader && !rival ? sidePerson(match, leader) : undefined}
      />
      <p>{turnText(state, name)}</p>
      {isMidRound(state) && <p class="quiet">{waitingText(state, name)}</p>}
    </Show>
  );
}
