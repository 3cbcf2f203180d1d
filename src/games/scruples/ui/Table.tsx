import type { JSX } from 'preact';
import { draftOf, type TableMatch } from '../../../game-kit/match-props';
import { useFlights } from '../../../ui/flights';
import { settlementOf } from '../rules/challenge';
import { isChallenge, type Scruples } from '../rules/state';
import { CatchUp } from './CatchUp';
import { DraftSchema } from './draft';
import { handOvers } from './flights';
import { Trial } from './Trial';
import { Turn } from './Turn';

export function Table({ match }: { readonly match: TableMatch<Scruples> }): JSX.Element {
  const { stage } = match.state;
  const draft = draftOf(match, DraftSchema);
  useFlights(match.lastStep?.id, () => handOvers(match.lastStep?.events ?? []));
  if (isChallenge(stage)) {
    const settle = stage.name === 'count' ? { label: 'Done', run: () => match.tap(settlementOf(stage)) } : null;
    return <Trial match={match} challenge={stage} usualVote="chips" onward={settle} />;
  }
  if (draft?.catchUp) return <CatchUp match={match} standing={draft.catchUp} />;
  return <Turn match={match} asked={draft?.asked ?? null} />;
}
