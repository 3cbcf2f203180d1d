import { t } from '@lingui/core/macro';
import { CircleHelp } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, IconButton } from '../../../../ui/Button';
import { Dialog } from '../../../../ui/Dialog';
import { Hint } from '../../../../ui/Hint';
import { href } from '../../../../ui/navigation';
import { screamedText, verdictText } from '../wording';
import { ActionTable } from './ActionTable';
import type { Match } from './CardTable';
import { narrate } from './narration';

const MOVES_SHOWN = 3;

/** The last few moves in words, and a button that opens a summary of the rules. */
export function RecentMoves({ match: { view, name } }: { readonly match: Match }): JSX.Element {
  const [helping, setHelping] = useState(false);
  const moves = view.recent.flatMap((seen) => {
    const { seat, deed } = seen;
    if (deed.type === 'turn-up') return { text: verdictText({ seat, ...deed }, name), loud: true };
    const text = deed.type === 'scream' ? screamedText(name(seat)) : narrate(seen, name);
    return text === null ? [] : { text, loud: deed.type === 'scream' };
  });
  return (
    <div class="scream-recent-moves">
      {view.stage.kind === 'arrange' && (
        <Hint id="scream:deck">{t`The lowest total wins. You can tap any card that has an outline.`}</Hint>
      )}
      <ol aria-label={t`What just happened`}>
        {moves.slice(-MOVES_SHOWN).map(({ text, loud }, index) => (
          <li key={index} data-loud={loud}>
            {text}
          </li>
        ))}
      </ol>
      <IconButton Icon={CircleHelp} label={t`How to play`} onClick={() => setHelping(true)} />
      {helping && (
        <Dialog
          title={t`How to play`}
          onClose={() => setHelping(false)}
          actions={<Button href={href('rules', 'scream')}>{t`All the rules`}</Button>}
        >
          <p>{t`Keep the sum of your cards low. Exchange high cards for low ones, and equal cards all at once. With two cards or fewer, scream: if you are lowest you score 0, and if not, 10 extra.`}</p>
          <p>{t`Your row of cards is called your campsite. You may bluff about its face-down cards, but anyone may challenge, and a caught bluffer gains a card.`}</p>
          <p>{t`A card drawn from the deck can be played for its action:`}</p>
          <ActionTable setup={view.setup} />
        </Dialog>
      )}
    </div>
  );
}
