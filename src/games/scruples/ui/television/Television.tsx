import { t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { range } from '../../../../engine/lists';
import { present, type Seat } from '../../../../engine/table';
import type { Onlooker } from '../../../../game-kit/match-props';
import { type ScoreRow, Scores } from '../../../../game-kit/television/Scores';
import { Headline, Show } from '../../../../game-kit/television/Show';
import { Chip } from '../../../../ui/Chip';
import { useFlights } from '../../../../ui/flights';
import { referee } from '../../rules';
import { hasFifth, isChallenge, type Scruples } from '../../rules/state';
import { headline } from '../Asker';
import { justSettled } from '../challenges-only/ChallengesOnly';
import { handOverFlights } from '../flights';
import { FifthCard, flightTargetOf, MOST_PIPS } from '../Hands';
import { challengeStatusText } from '../wording';
import { ChallengeShow, CountShow } from './ChallengeShow';
import './television.css';

interface TelevisionProps {
  readonly match: Onlooker<Scruples>;
  /** The dilemma and its answer. Only a digital deck knows them. */
  readonly evidence?: ComponentChildren;
}

function rowOf({ state, person }: Onlooker<Scruples>, seat: Seat): ScoreRow {
  const figure = state.hands[seat] ?? 0;
  return {
    person: person(seat),
    figure,
    lit: seat === referee.turnStatus(state).turn,
    place: flightTargetOf(seat),
    detail: (
      <>
        <span class="scruples-show-hand">
          {range(Math.min(figure, MOST_PIPS)).map((card) => (
            <i key={card} />
          ))}
        </span>
        {hasFifth(state, seat) && <FifthCard />}
      </>
    ),
  };
}

/** Who asks, beside everyone's cards. A challenge has the whole screen. */
export function Television({ match, evidence }: TelevisionProps): JSX.Element {
  const { stage, table, handsKnown } = match.state;
  useFlights(match.lastStep?.id, () => handOverFlights(match.lastStep?.events ?? []));
  if (isChallenge(stage)) return <ChallengeShow match={match} challenge={stage} evidence={evidence} />;
  const { label, name } = headline(match);
  if (!handsKnown) {
    const settled = justSettled(match);
    if (settled) return <CountShow match={match} count={{ ...settled, sides: null }} />;
    return (
      <Show>
        <div class="scruples-show-idle">
          <Chip face="halo" />
          <Chip face="pitchfork" />
        </div>
        <Headline label={label} text={name} />
      </Show>
    );
  }
  const active = referee.turnStatus(match.state).turn ?? table.turn;
  return (
    <Show scores={<Scores label={t`Cards left`} rows={present(table).map((seat) => rowOf(match, seat))} />}>
      <Headline label={label} text={name} person={evidence ? undefined : match.person(active)} />
      {evidence}
      {stage.name === 'answer' && <p>{challengeStatusText(stage, match)}</p>}
    </Show>
  );
}
