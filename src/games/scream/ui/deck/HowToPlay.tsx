import { t } from '@lingui/core/macro';
import { CircleHelp } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, IconButton } from '../../../../ui/Button';
import { Dialog } from '../../../../ui/Dialog';
import { href } from '../../../../ui/navigation';
import type { Setup } from '../../dealer/setup';
import { ActionTable } from './ActionTable';

/** A button that opens a summary of the rules. */
export function HowToPlay({ setup }: { readonly setup: Setup }): JSX.Element {
  const [helping, setHelping] = useState(false);
  return (
    <div class="scream-help">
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
          <ActionTable setup={setup} />
        </Dialog>
      )}
    </div>
  );
}
