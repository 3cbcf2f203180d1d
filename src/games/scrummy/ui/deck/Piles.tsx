import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';

import { type Card, numberOf } from '../../dealer/deck';
import type { Move } from '../../dealer/schemas';
import type { View } from '../../dealer/view';
import { cardName, PlayingCard } from './PlayingCard';

interface PilesProps {
  readonly view: View;
  /** What tapping each pile does now, if anything. */
  readonly onStock: Move | undefined;
  readonly onDiscards: Move | undefined;
  readonly play: (move: Move) => void;
}

export function Piles({ view: { stockSize, topDiscard }, onStock, onDiscards, play }: PilesProps): JSX.Element {
  const discards = discardsWords(topDiscard, onDiscards);
  return (
    <div class="scrummy-piles">
      <button
        type="button"
        aria-label={stockLabel(stockSize, onStock !== undefined)}
        disabled={!onStock}
        onClick={() => onStock && play(onStock)}
      >
        <span class={stockSize > 0 ? 'scrummy-pile card-back' : 'scrummy-pile'} data-place="stock" />
        <span>
          {onStock
            ? t({ message: 'Draw', context: 'take a card' })
            : plural({ cards: stockSize }, { one: '# left', other: '# left' })}
        </span>
      </button>
      <button
        type="button"
        aria-label={discards.label}
        disabled={!onDiscards}
        onClick={() => onDiscards && play(onDiscards)}
      >
        <span class="scrummy-pile" data-place="discards">
          {topDiscard !== null && <PlayingCard card={topDiscard} />}
        </span>
        <span>{discards.caption}</span>
      </button>
    </div>
  );
}

function stockLabel(cards: number, mayDraw: boolean): string {
  return mayDraw
    ? plural(cards, { one: `Draw from the stock: # card`, other: `Draw from the stock: # cards` })
    : plural(cards, { one: `Stock: # card`, other: `Stock: # cards` });
}

/** The discard pile's visible caption, and its name for screen readers. */
function discardsWords(top: Card | null, move: Move | undefined): { caption: string; label: string } {
  if (move?.type === 'discard')
    return {
      caption: t({ message: 'Discard', context: 'put a card on the pile' }),
      label: t`Discard ${{ card: numberOf(move.card) }}`,
    };
  if (top === null) return { caption: t`Discards`, label: t`Discards: none` };
  const card = cardName(top);
  return move
    ? { caption: t({ message: 'Take', context: 'take the top discard' }), label: t`Take the discard: ${card}` }
    : { caption: t`Discards`, label: t`Discards: ${card}` };
}
