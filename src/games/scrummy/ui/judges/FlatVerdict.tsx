import { t } from '@lingui/core/macro';
import { CircleCheck, CircleX } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { countVotes } from '../../../../engine/ballot';
import { BothEndsScreen } from '../../../../game-kit/flat/FlatScreen';
import type { Onlooker } from '../../../../game-kit/match-props';
import { useBack } from '../../../../ui/navigation';
import { dotted } from '../../../../ui/words';
import type { Scrummy } from '../../rules/referee';
import type { Verdict } from '../../rules/state';
import { verdictText } from '../wording';
import './judges.css';

/** The verdict that the last step gave, if it gave one. */
export function verdictJustGiven({ state, lastStep }: Onlooker<Scrummy>): Verdict | undefined {
  const given = lastStep?.events.some(({ type }) => type === 'ruled' || type === 'votes-revealed');
  return given ? state.verdicts.at(-1) : undefined;
}

interface FlatVerdictProps {
  readonly match: Onlooker<Scrummy>;
  readonly verdict: Verdict;
  readonly actions: ComponentChildren;
  readonly onClose: () => void;
}

/** The judges' decision and what happens to the cards, for both ends of the table. */
export function FlatVerdict({ match, verdict, actions, onClose }: FlatVerdictProps): JSX.Element {
  const votes = match.lastStep?.events.find((event) => event.type === 'votes-revealed')?.votes;
  const Icon = verdict.accepted ? CircleCheck : CircleX;
  useBack(onClose);
  return (
    <BothEndsScreen actions={actions}>
      <div class="scrummy-table-end scrummy-decision" data-accepted={verdict.accepted || undefined}>
        <Icon aria-hidden />
        <h2>{verdictText(verdict, match.name)}</h2>
        {votes && (
          <p>
            {dotted(
              t`Convinced: ${{ votes: countVotes(votes, 'yes') }}`,
              t`Not convinced: ${{ votes: countVotes(votes, 'no') }}`,
            )}
          </p>
        )}
      </div>
    </BothEndsScreen>
  );
}
