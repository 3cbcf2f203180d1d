import type { JSX } from 'preact';
import type { Onlooker } from '../../../game-kit/match-props';
import type { Scrummy } from '../rules/referee';
import { JudgeList, ProposalSummary } from './judges/ProposalSummary';
import { Players } from './players/Players';
import { Notice, RolledDie, Turn } from './Turn';

export function Board({ match }: { readonly match: Onlooker<Scrummy> }): JSX.Element {
  const { proposal } = match.state;
  return proposal ? (
    <>
      <ProposalSummary match={match} proposal={proposal} />
      <JudgeList match={match} proposal={proposal} />
    </>
  ) : (
    <>
      <Turn match={match}>
        <RolledDie match={match} />
      </Turn>
      <Players match={match} />
      <Notice match={match} />
    </>
  );
}
