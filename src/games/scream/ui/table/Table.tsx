import { t } from '@lingui/core/macro';
import { Megaphone } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MatchScreen } from '../../../../game-kit/MatchScreen';
import { draftOf, type TableMatch } from '../../../../game-kit/match-props';
import { Button } from '../../../../ui/Button';
import { Dialog } from '../../../../ui/Dialog';
import { Hint } from '../../../../ui/Hint';
import { PersonPicker } from '../../../../ui/PersonPicker';
import type { Scream } from '../../rules/referee';
import { opponentsOf, seatAfter, seatsInRound, turnPassed } from '../../rules/state';
import { Board } from '../Board';
import { screamButtonLabel, subtitle } from '../wording';
import { ActionChallengeScreen, ExchangeScreen } from './ClaimScreens';
import { type ClaimDraft, DraftSchema } from './draft';
import { RoundEnd } from './RoundEnd';

interface TableProps {
  readonly match: TableMatch<Scream>;
}

export function Table({ match }: TableProps): JSX.Element {
  const draft = draftOf(match, DraftSchema);
  if (match.state.round.phase === 'counting') {
    return <RoundEnd match={match} draft={draft?.kind === 'count' ? draft : null} />;
  }
  if (draft?.kind === 'exchange') return <ExchangeScreen match={match} draft={draft} />;
  if (draft?.kind === 'action') return <ActionChallengeScreen match={match} draft={draft} />;
  return <Turns match={match} />;
}

function Turns({ match }: TableProps): JSX.Element {
  const { state, name } = match;
  const { table, round } = state;
  const [askingWho, setAskingWho] = useState(false);
  const next = seatAfter(state, table.turn);
  const startClaim = (kind: ClaimDraft['kind']) => (): void =>
    match.setDraft({ kind, seat: table.turn, challenger: null, cards: [] } satisfies ClaimDraft);
  const actions = (
    <>
      <div class="row scream-minor-buttons">
        <Button kind="outline" onClick={startClaim('exchange')}>{t`Check exchange`}</Button>
        <Button
          kind="outline"
          disabled={opponentsOf(state, table.turn).length === 0}
          onClick={startClaim('action')}
        >{t`Action challenged`}</Button>
        <Button
          kind="outline"
          onClick={() => match.tap({ type: 'round-ended', cause: 'deck' })}
        >{t`Deck ran out`}</Button>
      </div>
      <div class="row">
        {round.screamer === null && (
          <Button Icon={Megaphone} onClick={() => setAskingWho(true)}>
            {screamButtonLabel()}
          </Button>
        )}
        {round.screamer !== null && next !== null && (
          <Button onClick={() => match.tap({ type: 'round-ended', cause: 'scream' })}>{t`End round`}</Button>
        )}
        <Button kind="primary" onClick={() => match.tap(turnPassed(state))}>
          {next === null ? t`End round` : t`Next: ${{ player: name(next) }}`}
        </Button>
      </div>
    </>
  );
  return (
    <MatchScreen subtitle={subtitle(state)} actions={actions}>
      <Board
        match={match}
        onSeat={(seat) => match.tap({ type: 'turn-handed', seat })}
        onRound={(index) =>
          match.correct((event, before) => event.type === 'round-scored' && before.scored.length === index)
        }
      />
      {round.phase === 'dealing' && (
        <Hint id="scream:turns">{t`You need not tap each turn: the scream and the scores are enough.`}</Hint>
      )}
      {round.phase === 'playing' && round.screamer === null && !round.settled && (
        <p class="small quiet">{t`Draw from the deck, take the top discard, or scream with two cards or fewer. After three turns each with no draw, someone must draw. Tap a name to give them the turn.`}</p>
      )}
      {askingWho && (
        <Dialog title={t`Who screamed?`} onClose={() => setAskingWho(false)}>
          <PersonPicker
            label={t`The screamer must have two cards or fewer. Everyone else gets one last turn.`}
            seating={match}
            seats={seatsInRound(state)}
            selected={[table.turn]}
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
