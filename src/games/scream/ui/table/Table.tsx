import type { JSX } from 'preact';
import { Facing, useFlat } from '../../../../game-kit/flat/context';
import { draftOf } from '../../../../game-kit/match-props';
import { FlatTurns } from '../flat/FlatTurns';
import { ScreamOverlay } from '../ScreamOverlay';
import { ActionChallengeScreen, ExchangeScreen } from './ClaimScreens';
import { ClaimSchema, claimSoFar } from './claim-draft';
import { HeldTurns } from './HeldTurns';
import { RoundEnd } from './RoundEnd';
import type { TableProps } from './TurnButtons';

export function Table({ match }: TableProps): JSX.Element {
  return (
    <>
      <CurrentScreen match={match} />
      <ScreamOverlay match={match} />
    </>
  );
}

function CurrentScreen({ match }: TableProps): JSX.Element {
  const flat = useFlat();
  if (match.state.round.phase === 'counting') return <RoundEnd match={match} />;
  const claim = claimSoFar(match.state, draftOf(match, ClaimSchema));
  if (!claim) return flat ? <FlatTurns match={match} /> : <HeldTurns match={match} />;
  const ClaimScreen = claim.kind === 'exchange' ? ExchangeScreen : ActionChallengeScreen;
  return (
    <Facing seat={claim.seat}>
      <ClaimScreen match={match} draft={claim} />
    </Facing>
  );
}
