import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { range } from '../../../../engine/lists';
import type { DealtDilemma } from '../../dealer/deck-setup';
import { DilemmaCard } from './Cards';
import './hand.css';

/** The least height of a row of cards, in pixels, with the gap below it. */
const LOWEST_ROW = 49;
/** A card reads best when it is about this many times as wide as it is tall. */
const BEST_SHAPE = 3;

/** The number of columns that makes the cards largest. Where even two rows are too low, they all stand in one. */
function columnsFor(cards: number, width: number, height: number): number {
  const rowHeight = (columns: number): number => height / Math.ceil(cards / columns);
  const size = (columns: number): number => Math.min(width / columns / BEST_SHAPE, rowHeight(columns));
  return range(cards)
    .map((index) => index + 1)
    .filter((columns) => rowHeight(columns) >= LOWEST_ROW)
    .reduce((best, columns) => (size(columns) > size(best) ? columns : best), Math.max(cards, 1));
}

interface DilemmaHandProps {
  readonly hand: readonly DealtDilemma[];
  readonly onPick: (dilemma: DealtDilemma) => void;
}

/** Every card of a hand in the room that there is, each with as much of its text as fits. */
export function DilemmaHand({ hand, onPick }: DilemmaHandProps): JSX.Element {
  const list = useRef<HTMLUListElement>(null);
  const [columns, setColumns] = useState(1);
  useLayoutEffect(() => {
    const element = list.current;
    if (!element) return;
    const arrange = (): void => setColumns(columnsFor(hand.length, element.clientWidth, element.clientHeight));
    const observer = new ResizeObserver(arrange);
    arrange();
    observer.observe(element);
    return () => observer.disconnect();
  }, [hand.length]);
  return (
    <ul
      ref={list}
      class="dilemma-hand"
      aria-label={t`Your dilemmas`}
      style={{ '--columns': columns }}
      data-fanned={(columns > 5 && columns === hand.length) || undefined}
    >
      {hand.map((dilemma, at) => (
        <li key={dilemma.id} style={{ '--at': at }}>
          <button type="button" onClick={() => onPick(dilemma)}>
            <DilemmaCard dilemma={dilemma} kind="hand" />
          </button>
        </li>
      ))}
    </ul>
  );
}
