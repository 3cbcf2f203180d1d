import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Seat } from '../../../../engine/table';
import type { ChairContent } from '../../../../game-kit/flat/ChairTile';
import { FlatScreen } from '../../../../game-kit/flat/FlatScreen';
import { Button } from '../../../../ui/Button';
import { referee } from '../../rules/referee';
import { dealerOf, followedTurn, lastTurns, type State } from '../../rules/state';
import {
  ActionChallengedButton,
  CheckExchangeButton,
  DeckRanOutButton,
  EndRoundButton,
  NextTurnButton,
  type TableProps,
} from '../table/TurnButtons';
import { dealingAdvice, lastTurnsText, screamButtonLabel, screamedText, seatStatus, subtitle } from '../wording';
import { FlatRoundScores, FlatVerdict } from './BothEndsScreens';
import { Burst } from './Burst';
import './flat.css';

/** A round in play, on a phone that lies flat. */
export function FlatTurns({ match }: TableProps): JSX.Element {
  const [askingWho, setAskingWho] = useState(false);
  const { round, table, scored } = match.state;
  const lastRound = scored.at(-1);
  const askWho = (): void => setAskingWho(true);
  if (askingWho) return <WhoScreamed match={match} onClose={() => setAskingWho(false)} />;
  if (round.settled && !table.lighter) return <FlatVerdict match={match} challenge={round.settled} />;
  if (round.phase === 'dealing' && lastRound)
    return <FlatRoundScores match={match} round={lastRound} onScream={askWho} />;
  return <Playing match={match} onScream={askWho} />;
}

function chairNote(state: State, seat: Seat): string | null {
  const { round, table } = state;
  if (round.phase === 'dealing' && seat === round.starter) return t`Starts`;
  if (round.phase === 'dealing' && seat === dealerOf(state)) return t`Deals`;
  return !table.lighter && lastTurns(state).includes(seat) ? t`Last turn` : seatStatus(state, seat);
}

function chairOf(state: State, seat: Seat): ChairContent {
  return {
    figure: referee.scores(state)[seat] ?? 0,
    note: chairNote(state, seat),
    dimmed: state.round.sittingOut.includes(seat),
  };
}

function Playing({ match, onScream }: TableProps & { readonly onScream: () => void }): JSX.Element {
  const { state, name } = match;
  const { round, table } = state;
  const { screamer } = round;
  const turn = followedTurn(state);
  const endButton = screamer === null ? <DeckRanOutButton match={match} /> : <EndRoundButton match={match} />;
  const turnButtons = (
    <>
      <div class="row scream-minor-buttons">
        <CheckExchangeButton match={match} />
        <ActionChallengedButton match={match} />
      </div>
      <NextTurnButton match={match} />
    </>
  );
  return (
    <FlatScreen
      match={match}
      turn={turn}
      chair={(seat) => ({
        ...chairOf(state, seat),
        selected: seat === screamer || undefined,
        onClick: turn === null ? undefined : () => seat !== turn && match.tap({ type: 'turn-handed', seat }),
      })}
      actions={table.lighter ? endButton : turnButtons}
    >
      <p class="scream-flat-note" role="status">
        {screamer === null ? subtitle(state) : lastTurnsText(state, name)}
        {round.phase === 'dealing' && <span> {dealingAdvice(state)}</span>}
      </p>
      {screamer === null ? (
        <Burst
          words={table.lighter ? t`Somebody screamed` : screamButtonLabel()}
          lit={table.lighter}
          onClick={onScream}
        />
      ) : (
        <Burst words={screamedText(name(screamer))} lit />
      )}
      {!table.lighter && <div class="row scream-minor-buttons">{endButton}</div>}
    </FlatScreen>
  );
}

function WhoScreamed({ match, onClose }: TableProps & { readonly onClose: () => void }): JSX.Element {
  const { state } = match;
  const scream = (seat: Seat): void => {
    onClose();
    match.tap({ type: 'screamed', seat });
  };
  return (
    <FlatScreen
      match={match}
      turn={followedTurn(state)}
      chair={(seat) => ({ ...chairOf(state, seat), onClick: () => scream(seat) })}
      onClose={onClose}
      actions={<Button kind="outline" onClick={onClose}>{t`Cancel`}</Button>}
    >
      <h2 class="scream-flat-question">{t`Who screamed?`}</h2>
      <p class="scream-flat-note">{t`Tap their name. They must have two cards or fewer.`}</p>
    </FlatScreen>
  );
}
