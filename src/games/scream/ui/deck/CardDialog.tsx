import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { Dialog } from '../../../../ui/Dialog';
import { actionOf, type Setup } from '../../dealer/setup';
import { PictureCard } from '../art/CardFace';
import { actionSource, actionText } from './action-wording';
import '../scream.css';

function creatureName(value: number): string {
  const names = [
    t`Firefly`,
    t`Snail`,
    t`Frog`,
    t`Rabbit`,
    t`Raccoon`,
    t`Owl`,
    t`Fox`,
    t({ message: 'Bat', context: 'the animal' }),
    t`Spider`,
    t`Snake`,
    t`Wolf`,
    t`Ghost`,
    t`The Watcher`,
  ];
  return names[value - 1] ?? '';
}

interface CardDialogProps {
  readonly value: number;
  readonly setup: Setup;
  onClose(): void;
}

/** What one card is worth, and what it does in this deck. */
export function CardDialog({ value, setup, onClose }: CardDialogProps): JSX.Element {
  const action = actionOf(setup, value);
  return (
    <Dialog title={creatureName(value)} onClose={onClose}>
      <div class="scream-explained">
        <PictureCard value={value} width={104} />
        <div class="stack">
          <p>{plural(value, { one: 'Counts # point in a campsite.', other: 'Counts # points in a campsite.' })}</p>
          <b>{action ? actionText(action) : t`It has no action.`}</b>
          {action && (
            <p class="small quiet">
              {t`The action works only when you draw the card from the deck.`} <i>{actionSource(action)}</i>
            </p>
          )}
        </div>
      </div>
    </Dialog>
  );
}
