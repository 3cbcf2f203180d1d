import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { isPresent } from '../../../engine/table';
import { useFlat } from '../../../game-kit/flat/context';
import { draftOf, type TableMatch } from '../../../game-kit/match-props';
import { useFlights } from '../../../ui/flights';
import { settlementOf } from '../rules/challenge';
import { isChallenge, type Scruples } from '../rules/state';
import { CatchUp } from './CatchUp';
import { ChallengeScreen } from './challenge/ChallengeScreen';
import { ChallengesOnly } from './challenges-only/ChallengesOnly';
import { NameWinner } from './challenges-only/NameWinner';
import { askedIn, DraftSchema, NOTHING_ENTERED } from './draft';
import { FlatTurn } from './FlatTurn';
import { handOverFlights } from './flights';
import { Turn } from './Turn';

export function Table({ match }: { readonly match: TableMatch<Scruples> }): JSX.Element {
  const { stage, table, handsKnown } = match.state;
  const flat = useFlat();
  const draft = draftOf(match, DraftSchema);
  useFlights(match.lastStep?.id, () => handOverFlights(match.lastStep?.events ?? []));
  if (isChallenge(stage)) {
    const settle = stage.name === 'count' ? { label: t`Done`, run: () => match.tap(settlementOf(stage)) } : null;
    return <ChallengeScreen match={match} challenge={stage} defaultMethod="chips" next={settle} />;
  }
  if (table.lighter) {
    const winner = draft?.winner && isPresent(table, draft.winner.seat) ? draft.winner : null;
    return winner ? <NameWinner match={match} draft={winner} /> : <ChallengesOnly match={match} />;
  }
  if (draft?.catchUp || !handsKnown) return <CatchUp match={match} draft={draft?.catchUp ?? NOTHING_ENTERED} />;
  const asked = askedIn(match);
  return flat ? <FlatTurn match={match} asked={asked} /> : <Turn match={match} asked={asked} />;
}
