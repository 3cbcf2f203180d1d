import { CircleHelp } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, IconButton } from '../../../../ui/Button';
import { Dialog } from '../../../../ui/Dialog';
import { Hint } from '../../../../ui/Hint';
import { href } from '../../../../ui/navigation';
import { verdictText } from '../wording';
import { ActionTable } from './ActionTable';
import type { Match } from './Felt';
import { narrate } from './wording';

const LINES_OF_STORY = 3;
const LETTERS_IN_A_LINE = 42;

/** The last few deeds in words, and the way to the rules. */
export function Story({ match: { view, name } }: { readonly match: Match }): JSX.Element {
  const [helping, setHelping] = useState(false);
  const lines = view.recent.flatMap((seen) => {
    const { seat, deed } = seen;
    if (deed.type === 'turn-up') return { text: verdictText({ seat, ...deed }, name), loud: true };
    const text = deed.type === 'scream' ? `${name(seat)} screamed!` : narrate(seen, name);
    return text === null ? [] : { text, loud: deed.type === 'scream' };
  });
  // The latest line is told whole, on two lines if it needs them.
  const wraps = (lines.at(-1)?.text.length ?? 0) > LETTERS_IN_A_LINE;
  const told = lines.slice(Number(wraps) - LINES_OF_STORY);
  return (
    <div class="scream-story">
      {view.step.kind === 'arrange' && (
        <Hint id="scream:deck">Make your cards add up to little. Tap whatever is lit.</Hint>
      )}
      <ol aria-label="What just happened">
        {told.map(({ text, loud }, index) => (
          <li key={index} class={wraps && index === told.length - 1 ? 'scream-two-lines' : 'one-line'} data-loud={loud}>
            {text}
          </li>
        ))}
      </ol>
      <IconButton Icon={CircleHelp} label="How to play" onClick={() => setHelping(true)} />
      {helping && (
        <Dialog
          title="How to play"
          onClose={() => setHelping(false)}
          actions={<Button href={href('rules', 'scream')}>All the rules</Button>}
        >
          <p>
            Keep the sum of your cards low. Exchange high cards for low ones, and equal cards all at once. With two
            cards or fewer, scream: if you are lowest you score 0, and if not, 10 extra.
          </p>
          <p>
            Your row is your campsite. You may bluff about its face-down cards, but anyone may challenge, and a caught
            bluffer gains a card.
          </p>
          <p>A card drawn from the deck can be played for its action:</p>
          <ActionTable setup={view.setup} />
        </Dialog>
      )}
    </div>
  );
}
