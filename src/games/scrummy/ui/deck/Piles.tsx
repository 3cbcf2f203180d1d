import type { ComponentChildren, JSX } from 'preact';
import { countOf } from '../../../../ui/old-globals';
import { numberOf } from '../../dealer/deck';
import type { Move } from '../../dealer/entries';
import type { View } from '../../dealer/view';
import { cardName, PlayingCard } from './PlayingCard';

interface PilesProps {
  readonly view: View;
  /** What tapping each pile does now, if anything. */
  readonly onStock: Move | undefined;
  readonly onDiscards: Move | undefined;
  readonly play: (move: Move) => void;
  /** Stands beside the piles. */
  readonly children: ComponentChildren;
}

export function Piles({
  view: { stockSize, topDiscard },
  onStock,
  onDiscards,
  play,
  children,
}: PilesProps): JSX.Element {
  const top = topDiscard === null ? 'none' : cardName(topDiscard);
  const discardsLabel =
    onDiscards?.type === 'discard'
      ? `Discard ${numberOf(onDiscards.card)}`
      : `${onDiscards ? 'Take the discard' : 'Discards'}: ${top}`;
  return (
    <div class="scrummy-piles">
      <button
        type="button"
        aria-label={`${onStock ? 'Draw from the stock' : 'Stock'}: ${countOf(stockSize, 'card')}`}
        disabled={!onStock}
        onClick={() => onStock && play(onStock)}
      >
        <span class={stockSize > 0 ? 'scrummy-pile card-back' : 'scrummy-pile'} data-place="stock" />
        {onStock ? 'Draw' : `${stockSize} left`}
      </button>
      <button
        type="button"
        aria-label={discardsLabel}
        disabled={!onDiscards}
        onClick={() => onDiscards && play(onDiscards)}
      >
        <span class="scrummy-pile" data-place="discards">
          {topDiscard !== null && <PlayingCard card={topDiscard} />}
        </span>
        {onDiscards?.type === 'take' ? 'Take' : onDiscards ? 'Discard' : 'Discards'}
      </button>
      {children}
    </div>
  );
}
