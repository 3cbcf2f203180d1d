import { t } from '@lingui/core/macro';
import { Check, Save } from 'lucide-preact';
import type { JSX } from 'preact';
import type { LoadedGame } from '../../game-kit/loaded-game';
import { MatchScreen } from '../../game-kit/MatchScreen';
import type { Playable } from '../../game-kit/match-props';
import { Celebration, resultSubtitle, Standings } from '../../game-kit/Standings';
import type { Guest } from '../../net/guest/guest';
import type { Ending } from '../../net/protocol/room-state';
import { Button } from '../../ui/Button';
import { SeparateHistoryNote, useKeep } from './kept-result';

interface GuestResultProps {
  readonly guest: Guest;
  readonly loaded: LoadedGame;
  readonly match: Playable;
  readonly ending: Ending;
}

export function GuestResult({ guest, loaded, match, ending }: GuestResultProps): JSX.Element {
  const keep = useKeep(guest, [ending]);
  const actions =
    keep === null ? (
      <>
        <SeparateHistoryNote />
        <Button Icon={Check} href="#/history">
          {t`Kept in your history`}
        </Button>
      </>
    ) : (
      <Button kind="primary" Icon={Save} onClick={keep}>
        {t`Keep in my history`}
      </Button>
    );
  return (
    <MatchScreen subtitle={resultSubtitle(ending.result.status)} actions={!guest.room.value?.watching && actions}>
      <Celebration loaded={loaded} match={match} result={ending.result} />
      <Standings loaded={loaded} match={match} result={ending.result} />
    </MatchScreen>
  );
}
