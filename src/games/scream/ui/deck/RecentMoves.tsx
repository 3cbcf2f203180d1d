import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import * as v from 'valibot';
import { LatestStep } from '../../../../game-kit/MatchScreen';
import { MoveSchema } from '../../dealer/moves';
import { screamedText, verdictText } from '../wording';
import type { Match } from './mover';
import { narrate } from './narration';

const EARLIER_MOVES_SHOWN = 2;

/** What just happened, under the moves that came before it. */
export function RecentMoves({ match: { view, name } }: { readonly match: Match }): JSX.Element {
  const moves = view.recent.flatMap((seen) => {
    const { seat, deed } = seen;
    if (deed.type === 'turn-up') return { deed, text: verdictText({ seat, ...deed }, name) };
    const text = deed.type === 'scream' ? screamedText(name(seat)) : narrate(seen, name);
    return text === null ? [] : { deed, text };
  });
  // The latest step is a player's move with whatever the dealer did after it.
  const latestStep = moves.findLastIndex(({ deed }) => v.is(MoveSchema, deed));
  const earlier = moves.slice(0, Math.max(0, latestStep));
  return (
    <section class="scream-recent-moves" aria-label={t`What just happened`}>
      {earlier.slice(-EARLIER_MOVES_SHOWN).map(({ text, deed }, index) => (
        <p key={index} class="one-line" data-loud={deed.type === 'turn-up' || deed.type === 'scream'}>
          {text}
        </p>
      ))}
      <LatestStep />
    </section>
  );
}
