import type { JSX } from 'preact';
import { Button } from '../../../../ui/Button';
import { Keypad } from '../../../../ui/Keypad';
import { NumberCard } from '../../../../ui/NumberCard';
import { href } from '../../../../ui/navigation';
import { listOf } from '../../../../ui/words';
import { CARD_VALUES, surplusValues } from '../../rules/cards';
import { judgeExchange, type SlidCard } from '../../rules/exchange';
import { Callout } from '../Callout';
import { FACE_UP_CARDS_DIFFER } from '../wording';

interface SlidProps {
  readonly cards: readonly SlidCard[];
  /** Whether the face-down cards are being turned up after a challenge. */
  readonly turning: boolean;
}

function nextToTurn(cards: readonly SlidCard[]): number {
  return cards.findIndex(({ value }) => value === null);
}

export function SlidCards({ cards, turning }: SlidProps): JSX.Element {
  if (cards.length === 0) {
    return (
      <p class="scream-slid quiet">Tap the value of each face-up card, and “Face-down card” for each of the rest.</p>
    );
  }
  return (
    <ol class="scream-slid" aria-label="Slid cards">
      {cards.map(({ value }, index) => (
        <li key={index} aria-current={turning && index === nextToTurn(cards)}>
          <NumberCard value={value} width={cards.length > 5 ? 40 : 56} />
        </li>
      ))}
    </ol>
  );
}

export function SlidKeys(props: SlidProps & { readonly onChange: (cards: SlidCard[]) => void }): JSX.Element {
  const { cards, turning, onChange } = props;
  const lastTurned = cards.findLastIndex(({ faceUp, value }) => !faceUp && value !== null);
  const turn = (index: number, value: number | null): void => {
    if (index >= 0) onChange(cards.with(index, { value, faceUp: false }));
  };
  return (
    <>
      <Keypad
        label={turning ? 'Turned-up card' : 'Face-up card'}
        keys={CARD_VALUES}
        columns={5}
        onKey={(value) => (turning ? turn(nextToTurn(cards), value) : onChange([...cards, { value, faceUp: true }]))}
        onDelete={() => (turning ? turn(lastTurned, null) : onChange(cards.slice(0, -1)))}
      />
      {!turning && (
        <Button repeat onClick={() => onChange([...cards, { value: null, faceUp: false }])}>
          Face-down card
        </Button>
      )}
    </>
  );
}

export function faceDownAgain(cards: readonly SlidCard[]): SlidCard[] {
  return cards.map((card) => (card.faceUp ? card : { value: null, faceUp: false }));
}

/** Whether the cards may be slid, before any is turned. */
export function Allowance({ cards }: Pick<SlidProps, 'cards'>): JSX.Element | null {
  if (cards.length === 0) return null;
  const claimed = cards.find(({ faceUp }) => faceUp)?.value;
  switch (judgeExchange(cards)) {
    case 'illegal':
      return (
        <Callout title="Not allowed" tone="bad">
          <p>
            {FACE_UP_CARDS_DIFFER} <a href={href('rules', 'scream', 'exchanging')}>Read the rule</a>
          </p>
        </Callout>
      );
    case 'safe':
      return (
        <Callout title="Allowed: no challenge" tone="good">
          <p>
            {cards.length === 1
              ? 'Discard it face up. The new card takes its place.'
              : 'Discard them. The new card takes the place of one, and the row closes up.'}
          </p>
        </Callout>
      );
    default:
      return (
        <Callout title="Allowed: who challenges?">
          <p>
            The claim: they {claimed ? `are all ${claimed}s` : 'all match'}. Unchallenged, they are discarded as they
            lie, face-down ones beneath.
          </p>
        </Callout>
      );
  }
}

/** The size of the deck is our guess, so too many of a value is only ever pointed out. */
export function Surplus(props: {
  readonly values: readonly (number | null)[];
  readonly players: number;
}): JSX.Element | null {
  const surplus = surplusValues(
    props.values.filter((value) => value !== null),
    props.players,
  );
  if (surplus.length === 0) return null;
  return (
    <p class="small quiet" role="status">
      That is more {listOf(surplus.map((value) => `${value}s`))} than we expect in this deck. If the cards say so, carry
      on.
    </p>
  );
}
