import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { needsUnderline } from './flat/Digits';
import { useServices } from './services';
import './die.css';

interface DieProps {
  /** Null before the first roll. */
  readonly value: number | null;
  readonly size?: number;
  /** The die tumbles and rattles whenever this becomes a new number, such as the id of the last step. */
  readonly roll?: number | null | undefined;
}

/** A d20 in the accent colour. */
export function Die({ value, size = 104, roll = null }: DieProps): JSX.Element {
  const { cue } = useServices();
  useEffect(() => {
    if (roll !== null) cue('die');
  }, [roll]);
  return (
    <svg
      key={roll}
      class={roll === null ? 'die' : 'die die-rolling'}
      viewBox="0 0 100 100"
      width={size}
      height={size}
      role="img"
      aria-label={value === null ? t`The die, not rolled` : t`The die shows ${value}`}
    >
      <path class="die-body" d="M50 2 92 26v48L50 98 8 74V26Z" />
      <path d="M50 2 8 26l42-5 42 5Z" fill="#fff" opacity=".26" />
      <path d="M8 74l13-4 29 28 29-28 13 4-42 24Zm84-48L79 70l13 4Z" fill="#000" opacity=".16" />
      <path d="M50 21 21 70h58Z" fill="#fff" opacity=".2" />
      <path class="die-edges" d="M50 21 21 70h58ZM50 2v19L8 26l13 44-13 4M50 21l42 5-13 44 13 4M21 70l29 28 29-28" />
      <text class={value !== null && needsUnderline(value) ? 'underlined' : undefined} x="50" y="63">
        {value ?? '?'}
      </text>
    </svg>
  );
}
