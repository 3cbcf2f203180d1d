import { t } from '@lingui/core/macro';
import { Megaphone } from 'lucide-preact';
import type { JSX } from 'preact';
import type { GuestProps } from '../../../../game-kit/game-screens';
import { MatchScreen } from '../../../../game-kit/MatchScreen';
import { Button } from '../../../../ui/Button';
import type { Scream } from '../../rules/referee';
import { RoundStatus } from '../Board';
import { ScreamOverlay } from '../ScreamOverlay';
import { NextTurnButton } from '../table/TurnButtons';
import { screamButtonLabel, subtitle } from '../wording';
import { OwnCount } from './OwnCount';

/** A player's own phone beside real cards. The scream stays on screen while what is beneath it changes. */
export function Guest(props: GuestProps<Scream>): JSX.Element {
  const { match, mayEnter } = props;
  return (
    <>
      {mayEnter && match.state.round.phase === 'counting' ? <OwnCount {...props} /> : <OwnRound {...props} />}
      <ScreamOverlay match={match} />
    </>
  );
}

function OwnRound({ match, seat, mayEnter }: GuestProps<Scream>): JSX.Element {
  const { table, round } = match.state;
  const actions = (
    <div class="scream-keys">
      <div class="row">
        {round.screamer === null && (
          <Button
            kind={table.lighter ? 'primary' : 'key'}
            Icon={Megaphone}
            onClick={() => match.tap({ type: 'screamed', seat })}
          >
            {screamButtonLabel()}
          </Button>
        )}
        {!table.lighter && <NextTurnButton match={match} />}
      </div>
    </div>
  );
  const reminder = <p class="scream-reminder">{t`Draw, take the top discard, or scream with two cards or fewer.`}</p>;
  return (
    <MatchScreen subtitle={subtitle(match.state)} actions={mayEnter && actions}>
      <RoundStatus match={match} reminder={mayEnter && reminder} />
    </MatchScreen>
  );
}
