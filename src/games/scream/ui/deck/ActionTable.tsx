import type { JSX } from 'preact';
import { NumberCard } from '../../../../ui/NumberCard';
import { actionOf, type Setup } from '../../dealer/setup';
import { CARD_VALUES } from '../../rules/cards';
import { ACTION_WORDS } from './wording';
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
              <NumberCard value={value} />
              <p>
                {ACTION_WORDS[action].text}{' '}
                <small class="quiet one-line">
                  {action === 'look' || action === 'name' ? 'Published' : 'Our stand-in'}
                </small>
              </p>
            </li>
          )
        );
      })}
    </ul>
  );
}
