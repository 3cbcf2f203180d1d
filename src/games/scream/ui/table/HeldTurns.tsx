import { t } from '@lingui/core/macro';
import { Megaphone } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MatchScreen } from '../../../../game-kit/MatchScreen';
import { Ruling } from '../../../../game-kit/RulesSection';
import { Button } from '../../../../ui/Button';
import { Dialog } from '../../../../ui/Dialog';
import { Hint } from '../../../../ui/Hint';
import { PersonPicker } from '../../../../ui/PersonPicker';
import { followedTurn, seatsInRound } from '../../rules/state';
import { RoundStatus } from '../Board';
import { screamButtonLabel, subtitle } from '../wording';
import {
  ActionChallengedButton,
  CheckExchangeButton,
  DeckRanOutButton,
  EndRoundButton,
  NextTurnButton,
  type TableProps,
} from './TurnButtons';

/** A round in play, on a phone that someone holds. */
export function HeldTurns({ match }: TableProps): JSX.Element {
  const { state } = match;
  const { table, round } = state;
  const [askingWho, setAskingWho] = useState(false);
  const turn = followedTurn(state);
  const screamButton = (
    <Button kind={table.lighter ? 'primary' : 'key'} Icon={Megaphone} onClick={() => setAskingWho(true)}>
      {table.lighter ? t`Somebody screamed` : screamButtonLabel()}
    </Button>
  );
  const screamOrEnd = round.screamer === null ? screamButton : <EndRoundButton match={match} />;
  const actions = table.lighter ? (
    <div class="scream-keys scream-rounds-only">
      {round.screamer === null && <DeckRanOutButton match={match} />}
      {screamOrEnd}
    </div>
  ) : (
    <div class="scream-keys">
      <div class="row scream-minor-buttons">
        <CheckExchangeButton match={match} />
        <ActionChallengedButton match={match} />
        <DeckRanOutButton match={match} />
      </div>
      <div class="row">
        {screamOrEnd}
        <NextTurnButton match={match} />
      </div>
    </div>
  );
  return (
    <MatchScreen subtitle={subtitle(state)} actions={actions}>
      <RoundStatus
        match={match}
        onSeat={table.lighter ? undefined : (seat) => match.tap({ type: 'turn-handed', seat })}
        onRound={(index) =>
          match.correct((event, before) => event.type === 'round-scored' && before.scored.length === index)
        }
        reminder={<TurnReminder firstRound={state.scored.length === 0} />}
      />
      {askingWho && (
        <Dialog title={t`Who screamed?`} onClose={() => setAskingWho(false)}>
          <PersonPicker
            label={t`The screamer must have two cards or fewer. Everyone else gets one last turn.`}
            seating={match}
            seats={seatsInRound(state)}
            selected={turn === null ? [] : [turn]}
            onPick={(seat) => {
              setAskingWho(false);
              match.tap({ type: 'screamed', seat });
            }}
          />
        </Dialog>
      )}
    </MatchScreen>
  );
}

function TurnReminder({ firstRound }: { readonly firstRound: boolean }): JSX.Element {
  return (
    <>
      <div class="scream-reminder">
        <p>{t`Draw, take the top discard, or scream with two cards or fewer.`}</p>{' '}
        <Ruling>{t`After three turns each with no draw, someone must draw.`}</Ruling>
      </div>
      {firstRound && (
        <Hint id="scream:turns">{t`Tap a name to give them the turn. To tap less, choose “Rounds only” in the menu.`}</Hint>
      )}
    </>
  );
}
