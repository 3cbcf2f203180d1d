import type { JSX } from 'preact';
import { MatchScreen } from '../../../../game-kit/MatchScreen';
import type { TableMatch } from '../../../../game-kit/match-props';
import type { Scream } from '../../rules/referee';
import { Campsites, CountKeys } from './Counting';
import { type Count, countSoFar, recount } from './draft';

interface RoundEndProps {
  readonly match: TableMatch<Scream>;
  readonly draft: Count | null;
}

export function RoundEnd({ match, draft }: RoundEndProps): JSX.Element {
  const undone = match.undone.find((event) => event.type === 'round-scored');
  const counting = {
    match,
    count: countSoFar(match.state, draft ?? (undone ? recount(match.state, undone) : null)),
    onChange: (count: Count) => match.setDraft(count),
  };
  return (
    <MatchScreen
      subtitle={`End of round ${match.state.scored.length + 1}`}
      actions={<CountKeys {...counting} finish="Score round" onScored={(event) => match.tap(event)} />}
    >
      <Campsites {...counting} showStarter />
    </MatchScreen>
  );
}
