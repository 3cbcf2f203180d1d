import type { JSX } from 'preact';
import type { Onlooker } from '../../../game-kit/match-props';
import type { Scrummy } from '../rules/referee';
import { ProposalSummary } from './Judges';
import { Players } from './Players';
import { Turn } from './Turn';

export function Board({ match }: { readonly match: Onlooker<Scrummy> }): JSX.Element {
  const { proposal } = match.state;
  return (
    <>
      {proposal ? <ProposalSummary match={match} proposal={proposal} /> : <Turn match={match} />}
      <Players match={match} />
    </>
  );
}
