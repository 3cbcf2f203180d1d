import type { JSX } from 'preact';
import { Digits } from '../../../../ui/flat/Digits';
import './card-face.css';

interface CardFaceProps {
  readonly value: number | null;
  /** Shows the campsite, with the value on it if that is known. */
  readonly back?: boolean;
}

/** A number and its creature, or a card's back. It fills the card that holds it. */
export function CardFace({ value, back = value === null }: CardFaceProps): JSX.Element {
  return (
    <span class={back ? 'scream-face scream-back' : 'scream-face'} data-value={back ? undefined : value} aria-hidden>
      {value !== null && (
        <b>
          <Digits value={value} />
        </b>
      )}
    </span>
  );
}

/** A card that is not in play, for pictures and lists. */
export function PictureCard({
  value,
  width = 44,
}: {
  readonly value: number | null;
  readonly width?: number;
}): JSX.Element {
  return (
    <span class="scream-picture-card" style={{ '--card-width': `${width}px` }}>
      <CardFace value={value} />
      <span class="unseen">{value}</span>
    </span>
  );
}
