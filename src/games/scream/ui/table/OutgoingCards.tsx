import { plural, t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { Button } from '../../../../ui/Button';
import { Keypad } from '../../../../ui/Keypad';
import { href } from '../../../../ui/navigation';
import { listOf } from '../../../../ui/words';
import { CARD_VALUES, surplusValues } from '../../rules/cards';
import { judgeExchange, type OutgoingCard } from '../../rules/exchange';
import { Callout } from '../Callout';
import { faceUpCardsDiffer } from '../refusals';
import { ValueCards } from './ValueCards';

interface OutgoingProps {
  readonly cards: readonly OutgoingCard[];
  /** Whether the face-down cards are being turned up after a challenge. */
  readonly turning: boolean;
}

function nextToTurn(cards: readonly OutgoingCard[]): number {
  return cards.findIndex(({ value }) => value === null);
}

export function OutgoingCards({ cards, turning }: OutgoingProps): JSX.Element {
  if (cards.length === 0) {
    return (
      <p class="scream-outgoing quiet">{t`Tap the value of each face-up card, and “Face-down card” for each of the rest.`}</p>
    );
  }
  return (
    <p class="scream-outgoing">
      <span class="unseen">{t`Cards to exchange`}</span>{' '}
      <ValueCards values={cards.map(({ value }) => value)} asked={turning ? nextToTurn(cards) : undefined} />
    </p>
  );
}

interface OutgoingKeysProps extends OutgoingProps {
  readonly onChange: (cards: OutgoingCard[]) => void;
  /** Buttons for the row under the keypad. */
  readonly children: ComponentChildren;
}

export function OutgoingCardKeys({ cards, turning, onChange, children }: OutgoingKeysProps): JSX.Element {
  const lastTurned = cards.findLastIndex(({ faceUp, value }) => !faceUp && value !== null);
  const turn = (index: number, value: number | null): void => {
    if (index >= 0) onChange(cards.with(index, { value, faceUp: false }));
  };
  return (
    <div class="scream-keys">
      <Keypad
        label={turning ? t`Turned-up card` : t`Face-up card`}
        keys={CARD_VALUES}
        columns={5}
        onKey={(value) => (turning ? turn(nextToTurn(cards), value) : onChange([...cards, { value, faceUp: true }]))}
        onDelete={() => (turning ? turn(lastTurned, null) : onChange(cards.slice(0, -1)))}
      />
      <div class="row">
        {!turning && (
          <Button
            repeat
            onClick={() => onChange([...cards, { value: null, faceUp: false }])}
          >{t`Face-down card`}</Button>
        )}
        {children}
      </div>
    </div>
  );
}

/** Says whether these cards may be exchanged together, and whether that can be challenged. */
export function ExchangeRuling({ cards }: Pick<OutgoingProps, 'cards'>): JSX.Element | null {
  if (cards.length === 0) return null;
  const claimed = cards.find(({ faceUp }) => faceUp)?.value;
  switch (judgeExchange(cards)) {
    case 'illegal':
      return (
        <Callout title={t`Not allowed`} tone="bad">
          <p>
            {faceUpCardsDiffer()} <a href={href('rules', 'scream', 'exchanging')}>{t`Read the rule`}</a>
          </p>
        </Callout>
      );
    case 'safe':
      return (
        <Callout title={t`Allowed: nobody can challenge`} tone="good">
          <p>
            {cards.length === 1
              ? t`Discard it face up. The new card takes its place.`
              : t`Discard them. The new card takes the place of one, and the row closes up.`}
          </p>
        </Callout>
      );
    default:
      return (
        <Callout title={t`Allowed: who challenges?`}>
          <p>
            {claimed
              ? t`The claim: all are ${{ value: claimed }}s. If unchallenged, discard them unturned, face-down first.`
              : t`The claim: they all match. If unchallenged, discard them face down.`}
          </p>
        </Callout>
      );
  }
}

/** The size of the box may be set wrongly, so too many of a value gets a note and is never refused. */
export function TooManyCardsNote(props: {
  readonly values: readonly (number | null)[];
  readonly players: number;
  readonly setsInBox: number;
}): JSX.Element | null {
  const surplus = surplusValues(
    props.values.filter((value) => value !== null),
    props.players,
    props.setsInBox,
  );
  if (surplus.length === 0) return null;
  const values = listOf(surplus.map(String));
  return (
    <p class="scream-surplus quiet" role="status">
      {plural(
        { count: surplus.length },
        {
          one: `More cards of value ${values} than we expect. Check them.`,
          other: `More cards of values ${values} than we expect. Check them.`,
        },
      )}
    </p>
  );
}
