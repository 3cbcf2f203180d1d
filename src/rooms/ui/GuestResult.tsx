import { Check, Save } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { LoadedGame } from '../../play/loaded-game';
import { RESULT_SUBTITLES, Standings } from '../../play/Standings';
import { Button } from '../../ui/Button';
import { MatchScreen } from '../../ui/MatchScreen';
import type { Playable } from '../../ui/match-props';
import { keep } from '../guest/keep';
import type { View } from '../protocol/messages';
import { BackupLink } from './BackupLink';

interface GuestResultProps {
  readonly loaded: LoadedGame;
  readonly match: Playable;
  readonly ending: NonNullable<View['ending']>;
}

export function GuestResult({ loaded, match, ending }: GuestResultProps): JSX.Element {
  // By content, so that a result which is corrected afterwards can be kept again.
  const content = JSON.stringify(ending);
  const [kept, setKept] = useState('');
  const actions =
    kept === content ? (
      <>
        {!isSecureContext && (
          <>
            <p class="small quiet">
              This address keeps a history of its own. A backup carries it to your usual Tableside.
            </p>
            <BackupLink />
          </>
        )}
        <Button Icon={Check} href="#/history">
          Kept in your history
        </Button>
      </>
    ) : (
      <Button kind="primary" Icon={Save} onClick={async () => (await keep(ending)) && setKept(content)}>
        Keep in my history
      </Button>
    );
  return (
    <MatchScreen subtitle={RESULT_SUBTITLES[ending.result.status]} actions={match.localSeats.length > 0 && actions}>
      <Standings loaded={loaded} match={match} result={ending.result} />
    </MatchScreen>
  );
}
