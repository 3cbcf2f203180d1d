import { t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { range } from '../../../../engine/lists';
import { Keypad } from '../../../../ui/Keypad';
import { NumberCard } from '../../../../ui/NumberCard';
import { type DeckKind, highestCard, without } from '../../rules/cards';
import '../scrummy.css';

/** More than a hand holds, so that a meld that was missed can be entered together with its lay-offs. */
const MOST_TYPED = 12;

/** In pixels, for a strip of this many cards. */
export function cardWidth(count: number): number {
  return count > 4 ? 44 : 60;
}

interface CardsProps {
  readonly cards: readonly number[];
  readonly onChange: (cards: number[]) => void;
}

export function CardKeys({ deck, cards, onChange }: CardsProps & { readonly deck: DeckKind }): JSX.Element {
  return (
    <Keypad
      label={t`Cards`}
      keys={range(highestCard(deck) + 1)}
      columns={6}
      disabled={() => cards.length >= MOST_TYPED}
      onKey={(card) => onChange([...cards, card])}
      onDelete={() => onChange(cards.slice(0, -1))}
    />
  );
}

interface RollKeysProps {
  readonly deck: DeckKind;
  readonly roll: number | null;
  readonly onRoll: (roll: number) => void;
}

export function RollKeys({ deck, roll, onRoll }: RollKeysProps): JSX.Element {
  const keys = range(highestCard(deck)).map((at) => at + 1);
  return <Keypad label={t`Roll`} keys={keys} columns={5} selected={roll} onKey={onRoll} />;
}

interface TypedCardsProps extends CardsProps {
  /** The same cards in their pattern's order. */
  readonly arranged?: readonly number[] | undefined;
  /** Empty places are drawn up to this many. */
  readonly places?: number;
  /** Shown after the cards, such as the die. */
  readonly children?: ComponentChildren;
}

/** The cards so far. A tap takes one out. */
export function TypedCards({ cards, arranged = cards, places = 3, onChange, children }: TypedCardsProps): JSX.Element {
  const width = cardWidth(cards.length);
  return (
    <div class="scrummy-strip">
      {arranged.map((card, at) => (
        <button
          key={at}
          type="button"
          aria-label={t`Take out ${card}`}
          onClick={() => onChange(without(cards, [card]))}
        >
          <NumberCard value={card} width={width} />
        </button>
      ))}
      {range(Math.max(0, places - cards.length)).map((at) => (
        <span key={`place-${at}`} class="scrummy-place" />
      ))}
      {children}
    </div>
  );
}
