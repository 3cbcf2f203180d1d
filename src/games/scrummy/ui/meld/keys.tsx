import { t } from '@lingui/core/macro';
import { Delete, Pencil } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { range } from '../../../../engine/lists';
import { Die } from '../../../../ui/Die';
import { useFacing } from '../../../../ui/flat/side';
import { Keypad } from '../../../../ui/Keypad';
import { type DeckKind, highestCard, without } from '../../rules/cards';
import { CardStrip, StripCard } from './CardStrip';

/** More than a hand holds, so that a meld that was missed can be entered together with its lay-offs. */
const MOST_TYPED = 12;

interface CardsProps {
  readonly cards: readonly number[];
  readonly onChange: (cards: number[]) => void;
}

interface CardKeysProps extends CardsProps {
  readonly deck: DeckKind;
  /** The next key starts afresh, as over an old value that is being corrected. */
  readonly replacing?: boolean;
  /** Two more keys, after Delete. */
  readonly children?: ComponentChildren;
}

export function CardKeys({ deck, cards, replacing, onChange, children }: CardKeysProps): JSX.Element {
  const keys = range(highestCard(deck) + 1);
  const kept = replacing ? [] : cards;
  const deleteLast = (): void => onChange(cards.slice(0, -1));
  // A phone that lies flat has no room for six keys in a row.
  const columns = useFacing() ? 5 : 6;
  return (
    <Keypad
      label={t`Cards`}
      keys={keys}
      columns={columns}
      disabled={() => kept.length >= MOST_TYPED}
      onKey={(card) => onChange([...kept, card])}
      onDelete={children ? undefined : deleteLast}
    >
      {children && (
        <button
          type="button"
          aria-label={t({ message: 'Delete', context: 'the key' })}
          style={{ gridColumn: `span ${columns - (keys.length % columns) - 2}` }}
          onClick={deleteLast}
        >
          <Delete size={22} aria-hidden />
        </button>
      )}
      {children}
    </Keypad>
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

interface RollButtonProps {
  readonly roll: number;
  readonly label: string;
  readonly onClick: () => void;
}

/** The roll that a meld is checked against, to be changed at a tap. */
export function RollButton({ roll, label, onClick }: RollButtonProps): JSX.Element {
  return (
    <button type="button" class="scrummy-die" aria-label={label} onClick={onClick}>
      <Die value={roll} />
      <Pencil size={12} aria-hidden />
    </button>
  );
}

interface TypedCardsProps extends CardsProps {
  /** The same cards in their pattern's order. */
  readonly arranged?: readonly number[] | undefined;
  /** Empty places are shown until there are this many cards. */
  readonly places?: number;
  /** The die. */
  readonly children?: ComponentChildren;
}

/** The cards so far. A tap takes one out. */
export function TypedCards({ cards, arranged = cards, places = 3, onChange, children }: TypedCardsProps): JSX.Element {
  return (
    <CardStrip cards={Math.max(places, cards.length)} die={children}>
      {arranged.map((card, at) => (
        <button
          key={at}
          type="button"
          aria-label={t`Take out ${card}`}
          onClick={() => onChange(without(cards, [card]))}
        >
          <StripCard card={card} />
        </button>
      ))}
      {range(Math.max(0, places - cards.length)).map((at) => (
        <span key={`place-${at}`} class="number-card scrummy-place" />
      ))}
    </CardStrip>
  );
}
