import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { CardStrip, StripCard } from './CardStrip';
import type { Extension } from './extension';
import '../scrummy.css';

interface ArrangerProps<T> {
  readonly cards: readonly T[];
  readonly numberOf: (card: T) => number;
  /** Cards already on the table keep their order. */
  readonly isFixed?: (card: T) => boolean;
  readonly onChange: (cards: T[]) => void;
}

/** Puts an invented meld in order. A tap moves a card one place left, and from the front to the end. */
export function Arranger<T>({ cards, numberOf, isFixed, onChange }: ArrangerProps<T>): JSX.Element {
  const move = (card: T, at: number): void =>
    onChange(cards.toSpliced(at, 1).toSpliced(at === 0 ? cards.length : at - 1, 0, card));
  return (
    <>
      <CardStrip cards={cards.length} repeat>
        {cards.map((card, at) =>
          isFixed?.(card) ? (
            <span key={at} class="scrummy-fixed">
              <StripCard card={numberOf(card)} />
            </span>
          ) : (
            <button
              key={at}
              type="button"
              aria-label={t`Move ${{ card: numberOf(card) }} left`}
              onClick={() => move(card, at)}
            >
              <StripCard card={numberOf(card)} />
            </button>
          ),
        )}
      </CardStrip>
      <p class="small quiet scrummy-centred">
        {isFixed ? t`Tap a new card to move it left.` : t`Tap a card to move it left.`}
      </p>
    </>
  );
}

/** Puts new cards anywhere among an invented meld's old ones. */
export function Inserter({
  cards,
  onChange,
}: {
  readonly cards: Extension;
  onChange(cards: Extension): void;
}): JSX.Element {
  return <Arranger cards={cards} numberOf={({ card }) => card} isFixed={({ added }) => !added} onChange={onChange} />;
}
