import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { underlinedWhenFlat } from '../../../../ui/flat/Digits';
import '../../../../ui/number-card.css';
import './value-cards.css';

interface ValueCardsProps {
  /** Null shows a card's back. */
  readonly values: readonly (number | null)[];
  /** The index of the card that the keypad is asking for. */
  readonly asked?: number | undefined;
}

/** Real cards as they are tapped in. They share the width of their parent, and are at most `--widest` wide. */
export function ValueCards({ values, asked }: ValueCardsProps): JSX.Element {
  return (
    <span class="scream-values" style={{ '--cards': values.length }}>
      {values.map((value, index) => (
        <span key={index} class={value === null ? 'number-card card-back' : 'number-card'} data-asked={index === asked}>
          {value === null ? (
            <span class="unseen">{t`face down`}</span>
          ) : (
            <span class={underlinedWhenFlat(value)}>{value}</span>
          )}{' '}
        </span>
      ))}
    </span>
  );
}
