import type { JSX } from 'preact';
import { useFlights } from '../../../ui/flights';
import { draftOf, type TableMatch } from '../../../ui/match-props';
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
  useFlights(match.news?.id, () => handOvers(match.news?.events ?? []));
  if (isChallenge(stage)) {
    const settle = stage.name === 'count' ? { label: 'Done', run: () => match.tap(settlementOf(stage)) } : null;
    return <Trial match={match} challenge={stage} usualVote="chips" onward={settle} />;
  }
  if (draft?.catchUp) return <CatchUp match={match} standing={draft.catchUp} />;
  return <Turn match={match} asked={draft?.asked ?? null} />;
}
