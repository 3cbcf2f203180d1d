import { t } from '@lingui/core/macro';
import { Check, Save } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { LoadedGame } from '../../game-kit/loaded-game';
import { MatchScreen } from '../../game-kit/MatchScreen';
import type { Playable } from '../../game-kit/match-props';
import { Celebration, resultSubtitle, Standings } from '../../game-kit/Standings';
import { keep } from '../../net/guest/keep';
import type { View } from '../../net/protocol/view';
import { Button } from '../../ui/Button';
import { useStore } from '../../ui/services';
import { BackupLink } from './BackupLink';

interface GuestResultProps {
  readonly loaded: LoadedGame;
  readonly match: Playable;
  readonly ending: NonNullable<View['ending']>;
}

export function GuestResult({ loaded, match, ending }: GuestResultProps): JSX.Element {
  // By content, so that a result which is corrected afterwards can be kept again.
  const content = JSON.stringify(ending);
  const store = useStore();
  const [kept, setKept] = useState('');
  const actions =
    kept === content ? (
      <>
        {!isSecureContext && (
          <>
            <p class="small quiet">
              {t`This address keeps a history of its own. To move it to your usual Tableside, make a backup and restore it there.`}
            </p>
            <BackupLink />
          </>
        )}
        <Button Icon={Check} href="#/history">
          {t`Kept in your history`}
        </Button>
      </>
    ) : (
      <Button kind="primary" Icon={Save} onClick={async () => (await keep(store, ending)) && setKept(content)}>
        {t`Keep in my history`}
      </Button>
    );
  return (
    <MatchScreen subtitle={resultSubtitle(ending.result.status)} actions={match.localSeats.length > 0 && actions}>
      <Celebration loaded={loaded} match={match} result={ending.result} />
      <Standings loaded={loaded} match={match} result={ending.result} />
    </MatchScreen>
  );
}
