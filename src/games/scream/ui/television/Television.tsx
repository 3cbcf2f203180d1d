import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import type { Seat } from '../../../../engine/table';
import type { Onlooker } from '../../../../game-kit/match-props';
import { type ScoreRow, Scores } from '../../../../game-kit/television/Scores';
import { Headline, Show } from '../../../../game-kit/television/Show';
import { dotted } from '../../../../ui/words';
import { referee, type Scream } from '../../rules/referee';
import { scoresOf } from '../../rules/round';
import { countedBy, dealerOf, followedTurn } from '../../rules/state';
import { spotlightOf } from '../Board';
import { CountedSoFar } from '../CountedSoFar';
import { Burst } from '../flat/Burst';
import { ScreamOverlay } from '../ScreamOverlay';
import { lastScreamText } from '../scream-wording';
import { Verdict } from '../Verdict';
import { consequenceText, dealsText, lastTurnsText, screamedText, seatStatus, verdictText } from '../wording';
import './television.css';

interface MatchProps {
  readonly match: Onlooker<Scream>;
}

function rowOf({ state, person }: Onlooker<Scream>, seat: Seat): ScoreRow {
  const rounds = scoresOf(state, seat);
  return {
    person: person(seat),
    figure: referee.scores(state)[seat] ?? 0,
    lit: seat === followedTurn(state),
    left: state.table.left.includes(seat),
    detail: dotted(seatStatus(state, seat), rounds.length > 1 && rounds.join(' + ')) || null,
  };
}

/** Whose turn it is, the scream, and the cards as they are counted, beside the totals. */
export function Television({ match }: MatchProps): JSX.Element {
  return (
    <>
      <Show scores={<Scores label={t`Scores`} rows={match.state.table.order.map((seat) => rowOf(match, seat))} />}>
        <Stage match={match} />
      </Show>
      <ScreamOverlay match={match} />
    </>
  );
}

function Stage({ match }: MatchProps): JSX.Element {
  const { state, name, person } = match;
  const { round, table, options, scored } = state;
  const { label, name: text } = spotlightOf(match);
  if (round.phase === 'counting' && table.order.some((seat) => countedBy(state, seat))) {
    return (
      <div class="scream-show-count">
        <Headline text={label} />
        <CountedSoFar match={match} />
      </div>
    );
  }
  if (round.settled && !table.lighter) {
    return (
      <div class="scream-show-verdict">
        <Headline text={verdictText(round.settled, name)} />
        <Verdict
          challenge={round.settled}
          stakes={options.actionStakes}
          textOf={(consequence) => consequenceText(consequence, name)}
        />
      </div>
    );
  }
  if (round.screamer !== null) {
    return (
      <div class="scream-show-scream">
        <Burst words={screamedText(name(round.screamer))} lit />
        <Headline label={label} text={text} />
        <p>{lastTurnsText(state, name)}</p>
      </div>
    );
  }
  if (round.phase === 'counting') return <Headline label={label} text={text} />;
  const dealing = round.phase === 'dealing';
  return (
    <>
      <Headline label={label} text={text} person={person(dealing || table.lighter ? round.starter : table.turn)} />
      {dealing && <p>{dealsText(name(dealerOf(state)))}</p>}
      {dealing && <p class="quiet">{lastScreamText(scored, name)}</p>}
    </>
  );
}
