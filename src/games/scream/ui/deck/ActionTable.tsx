import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { NumberCard } from '../../../../ui/NumberCard';
import { actionOf, type Setup } from '../../dealer/setup';
import { CARD_VALUES } from '../../rules/cards';
import { actionText } from './action-wording';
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
                {actionText(action)}{' '}
                <small class="quiet one-line">
                  {action === 'look' || action === 'name' ? t`The publisher’s action` : t`Our own action`}
                </small>
              </p>
            </li>
          )
        );
      })}
    </ul>
  );
}
