import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Facing } from '../../../../game-kit/flat/context';
import { MatchScreen } from '../../../../game-kit/MatchScreen';
import { draftOf } from '../../../../game-kit/match-props';
import { roundEndTitle } from '../wording';
import { Campsites } from './Campsites';
import { CountKeys } from './CountKeys';
import { type CountDraft, CountSchema, countSoFar, isForThisRound, recount } from './count-draft';
import type { TableProps } from './TurnButtons';

/** The count. While the phone lies flat, it faces whoever's cards are being tapped in. */
export function RoundEnd({ match }: TableProps): JSX.Element {
  const { state } = match;
  const draft = draftOf(match, CountSchema);
  const typed = draft && isForThisRound(state, draft) ? draft : null;
  const undone = match.undone.find((event) => event.type === 'round-scored');
  const count = countSoFar(state, typed ?? (undone ? recount(state, undone) : null), match.localSeats);
  // The next step, such as someone leaving, forgets what was undone, so its cards become the draft.
  useEffect(() => {
    if (undone && !typed) match.setDraft(count);
  });
  const counting = { match, count, onChange: (changed: CountDraft) => match.setDraft(changed) };
  return (
    <Facing seat={count.active}>
      <MatchScreen
        subtitle={roundEndTitle(state)}
        actions={<CountKeys {...counting} finish={t`Score round`} onScored={(event) => match.tap(event)} />}
      >
        <Campsites {...counting} showStarter />
      </MatchScreen>
    </Facing>
  );
}
