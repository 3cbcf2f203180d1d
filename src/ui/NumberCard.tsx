import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { underlinedWhenFlat } from './flat/Digits';
import './number-card.css';

interface NumberCardProps {
  /** Null shows the back. */
  readonly value: number | null;
  /** The width in pixels; the height follows. */
  readonly width?: number;
}

/** A plain card, for melds and campsites as they are tapped in. Wrap it in a button to make it a target. */
export function NumberCard({ value, width = 32 }: NumberCardProps): JSX.Element {
  return (
    <span
      class={`number-card ${value === null ? 'card-back' : underlinedWhenFlat(value)}`}
      style={{ '--width': `${width}px` }}
    >
      {value ?? <span class="unseen">{t`face down`}</span>}{' '}
    </span>
  );
}
