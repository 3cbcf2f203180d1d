import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { MatchScreen } from '../../../../game-kit/MatchScreen';
import type { TableMatch } from '../../../../game-kit/match-props';
import type { Scream } from '../../rules/referee';
import { roundEndTitle } from '../wording';
import { Campsites, CountKeys } from './Counting';
import { type CountDraft, countSoFar, recount } from './draft';

interface RoundEndProps {
  readonly match: TableMatch<Scream>;
  readonly draft: CountDraft | null;
}

export function RoundEnd({ match, draft }: RoundEndProps): JSX.Element {
  const undone = match.undone.find((event) => event.type === 'round-scored');
  const counting = {
    match,
    count: countSoFar(match.state, draft ?? (undone ? recount(match.state, undone) : null)),
    onChange: (count: CountDraft) => match.setDraft(count),
  };
  return (
    <MatchScreen
      subtitle={roundEndTitle(match.state)}
      actions={<CountKeys {...counting} finish={t`Score round`} onScored={(event) => match.tap(event)} />}
    >
      <Campsites {...counting} showStarter />
    </MatchScreen>
  );
}
