import { t } from '@lingui/core/macro';
import { Megaphone } from 'lucide-preact';
import type { JSX } from 'preact';
import { present } from '../../../../engine/table';
import { BothEndsScreen } from '../../../../game-kit/flat/FlatScreen';
import { Button } from '../../../../ui/Button';
import { Digits } from '../../../../ui/flat/Digits';
import { inkOf } from '../../../../ui/person';
import type { Challenge } from '../../rules/challenge';
import { referee } from '../../rules/referee';
import { scoreIn } from '../../rules/round';
import { dealerOf, type ScoredRound } from '../../rules/state';
import { lastScreamText } from '../scream-wording';
import { ActionChallengedButton, DeckRanOutButton, NextTurnButton, type TableProps } from '../table/TurnButtons';
import { Verdict } from '../Verdict';
import { consequenceText, dealingAdvice, dealsText } from '../wording';
import './flat.css';

/** A challenge's verdict, until the turn is passed. A true 7 can lead to a second claim. */
export function FlatVerdict({ match, challenge }: TableProps & { readonly challenge: Challenge }): JSX.Element {
  const actions = (
    <div class="scream-keys">
      <div class="row">
        {challenge.claim === 'action' && !challenge.bluff && <ActionChallengedButton match={match} />}
        <NextTurnButton match={match} />
      </div>
    </div>
  );
  return (
    <BothEndsScreen actions={actions}>
      <div class="scream-flat-verdict">
        <Verdict
          challenge={challenge}
          stakes={match.state.options.actionStakes}
          textOf={(consequence) => consequenceText(consequence, match.name)}
        />
      </div>
    </BothEndsScreen>
  );
}

interface FlatRoundScoresProps extends TableProps {
  readonly round: ScoredRound;
  readonly onScream: () => void;
}

/** The round just scored, while the next is dealt. A table that taps only rounds can play on from here. */
export function FlatRoundScores({ match, round, onScream }: FlatRoundScoresProps): JSX.Element {
  const { state, name, person } = match;
  const { starter } = state.round;
  const totals = referee.scores(state);
  const actions = (
    <div class="scream-keys">
      <Button kind="primary" onClick={() => match.tap({ type: 'turn-handed', seat: starter })}>
        {t`${{ player: name(starter) }} starts round ${{ round: state.scored.length + 1 }}`}
      </Button>
      {state.table.lighter && (
        <div class="row scream-minor-buttons">
          <DeckRanOutButton match={match} />
          <Button kind="outline" onClick={onScream}>{t`Somebody screamed`}</Button>
        </div>
      )}
    </div>
  );
  const seats = present(state.table);
  return (
    <BothEndsScreen actions={actions}>
      <ul
        class="scream-flat-scores"
        aria-label={t`Scores of round ${{ round: state.scored.length }}`}
        style={{ '--players': seats.length }}
      >
        {seats.map((seat) => (
          <li key={seat} style={{ '--own-ink': inkOf(person(seat)) }}>
            <bdi class="one-line">{person(seat).name}</bdi>{' '}
            <span class="display">
              <Digits value={scoreIn(round, seat) ?? 0} />
            </span>{' '}
            <span class="quiet">{t`Total ${{ total: totals[seat] ?? 0 }}`}</span>
            {seat === round.screamer && <Megaphone role="img" aria-label={t`Screamed`} />}
          </li>
        ))}
      </ul>
      <p class="scream-flat-note" role="status">
        {lastScreamText(state.scored, name) ?? t`Round ${{ round: state.scored.length }}: nobody screamed.`}
        <span>
          {' '}
          {dealsText(name(dealerOf(state)))} {dealingAdvice(state)}
        </span>
      </p>
    </BothEndsScreen>
  );
}
