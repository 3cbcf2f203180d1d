import type { JSX } from 'preact';
import { actionOf, type Setup } from '../../dealer/setup';
import { CARD_VALUES } from '../../rules/cards';
import { PictureCard } from '../art/CardFace';
import { actionSource, actionText } from './action-wording';
import '../scream.css';

/** What each card does in this deck, and which actions are ours. */
export function ActionTable({ setup }: { readonly setup: Setup }): JSX.Element {
  return (
    <ul class="scream-actions">
      {CARD_VALUES.map((value) => {
        const action = actionOf(setup, value);
        return (
          action && (
            <li key={value}>
              <PictureCard value={value} />
              <p>
                {actionText(action)} <small class="quiet one-line">{actionSource(action)}</small>
              </p>
            </li>
          )
        );
      })}
    </ul>
  );
}
