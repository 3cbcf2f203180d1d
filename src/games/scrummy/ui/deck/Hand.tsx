import type { JSX } from 'preact';
import { toggled } from '../../../../engine/lists';
import type { Card } from '../../dealer/deck';
import { cardName, PlayingCard } from './PlayingCard';

interface HandProps {
  readonly cards: readonly Card[];
  readonly fresh: Card | null;
  readonly raised: readonly Card[];
  /** Cards that are part of some meld or lay-off. */
  readonly lit: readonly Card[];
  /** Missing while the cards can only be looked at. */
  readonly onRaise: ((cards: Card[]) => void) | undefined;
}

export function Hand({ cards, fresh, raised, lit, onRaise }: HandProps): JSX.Element {
  return (
    <fieldset class="scrummy-hand" aria-label="Your hand" data-place="hand" data-repeat data-fanned>
      {cards.map((card, at) => {
        const up = raised.includes(card);
        return (
          <button
            key={card}
            type="button"
            aria-label={`${cardName(card)}${card === fresh ? ', new' : ''}${lit.includes(card) ? ', playable' : ''}`}
            aria-pressed={up}
            disabled={!onRaise}
            data-lit={lit.includes(card) || undefined}
            data-fresh={card === fresh || undefined}
            style={{ '--fan': at - (cards.length - 1) / 2 }}
            onClick={() => onRaise?.(toggled(raised, card))}
          >
            <PlayingCard card={card} />
          </button>
        );
      })}
    </fieldset>
  );
}
