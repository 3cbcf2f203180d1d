import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { draftOf, type TableMatch } from '../../../game-kit/match-props';
import { useFlights } from '../../../ui/flights';
import { settlementOf } from '../rules/challenge';
import { isChallenge, type Scruples } from '../rules/state';
import { CatchUp } from './CatchUp';
import { ChallengeScreen } from './ChallengeScreen';
import { DraftSchema } from './draft';
import { handOverFlights } from './flights';
import { Turn } from './Turn';

export function Table({ match }: { readonly match: TableMatch<Scruples> }): JSX.Element {
  const { stage } = match.state;
  const draft = draftOf(match, DraftSchema);
  useFlights(match.lastStep?.id, () => handOverFlights(match.lastStep?.events ?? []));
  if (isChallenge(stage)) {
    const settle = stage.name === 'count' ? { label: t`Done`, run: () => match.tap(settlementOf(stage)) } : null;
    return <ChallengeScreen match={match} challenge={stage} defaultMethod="chips" next={settle} />;
  }
  if (draft?.catchUp) return <CatchUp match={match} actual={draft.catchUp} />;
  return <Turn match={match} asked={draft?.asked ?? null} />;
}
