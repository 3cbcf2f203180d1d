import type { ComponentChildren, JSX } from 'preact';
import { Digits } from '../../../../ui/flat/Digits';
import '../../../../ui/number-card.css';
import './meld.css';

interface CardStripProps {
  /** How many cards and empty places it holds. */
  readonly cards: number;
  /** Stands after the cards. */
  readonly die?: ComponentChildren;
  /** Quick taps all count. */
  readonly repeat?: boolean;
  readonly children: ComponentChildren;
}

/** A meld's cards in one row, as large as the room allows. */
export function CardStrip({ cards, die, repeat, children }: CardStripProps): JSX.Element {
  return (
    <div class="scrummy-strip" style={{ '--cards': cards, '--dice': die ? 1 : 0 }} data-repeat={repeat || undefined}>
      <div data-fanned>{children}</div>
      {die}
    </div>
  );
}

export function StripCard({ card }: { readonly card: number }): JSX.Element {
  return (
    <span class="number-card">
      <Digits value={card} />{' '}
    </span>
  );
}
