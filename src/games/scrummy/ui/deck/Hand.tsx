import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { toggled } from '../../../../engine/lists';
import type { Card } from '../../dealer/deck';
import { cardName, PlayingCard } from './PlayingCard';
import './hand.css';

interface HandProps {
  readonly cards: readonly Card[];
  readonly newCard: Card | null;
  readonly raised: readonly Card[];
  /** Cards that are part of some meld or lay-off. */
  readonly lit: readonly Card[];
  /** Missing while the cards can only be looked at. */
  readonly onRaise: ((cards: Card[]) => void) | undefined;
}

function cardLabel(card: string, isNew: boolean, playable: boolean): string {
  if (isNew) return playable ? t`${card}, new, playable` : t`${card}, new`;
  return playable ? t`${card}, playable` : card;
}

export function Hand({ cards, newCard, raised, lit, onRaise }: HandProps): JSX.Element {
  return (
    <fieldset class="scrummy-hand" aria-label={t`Your hand`} data-place="hand" data-repeat data-fanned>
      {cards.map((card) => {
        const up = raised.includes(card);
        return (
          <button
            key={card}
            type="button"
            aria-label={cardLabel(cardName(card), card === newCard, lit.includes(card))}
            aria-pressed={up}
            disabled={!onRaise}
            data-lit={lit.includes(card) || undefined}
            data-new={card === newCard ? t({ message: 'new', context: 'card just drawn' }) : undefined}
            onClick={() => onRaise?.(toggled(raised, card))}
          >
            <PlayingCard card={card} />
          </button>
        );
      })}
    </fieldset>
  );
}
