import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { needsUnderline } from '../../../../ui/flat/Digits';
import { type Card, numberOf, suitOf } from '../../dealer/deck';
import './deck.css';

/** Each suit has its own shape as well as its own colour. */
const SUITS = [
  {
    cardName: (number: number) => t`${number}, red heart`,
    colour: '#b8232f',
    path: 'M10 18C-6 7 5-3 10 5c5-8 16 2 0 13Z',
  },
  {
    cardName: (number: number) => t`${number}, blue circle`,
    colour: '#1859b3',
    path: 'M2 10a8 8 0 1 0 16 0 8 8 0 1 0-16 0Z',
  },
  { cardName: (number: number) => t`${number}, green triangle`, colour: '#176b35', path: 'M10 1.5 19 18H1Z' },
  {
    cardName: (number: number) => t`${number}, amber star`,
    colour: '#935300',
    path: 'm10 0 3 6.6 7 .8-5.2 4.9 1.4 7L10 15.8l-6.2 3.5 1.4-7L0 7.4l7-.8Z',
  },
  { cardName: (number: number) => t`${number}, purple diamond`, colour: '#7a2fa8', path: 'm10 0 8 10-8 10-8-10Z' },
  { cardName: (number: number) => t`${number}, black square`, colour: '#222b29', path: 'M3 3h14v14H3Z' },
] as const;

function suit(card: Card): (typeof SUITS)[number] {
  return SUITS[suitOf(card)] ?? SUITS[0];
}

/** "7, blue circle" */
export function cardName(card: Card): string {
  return suit(card).cardName(numberOf(card));
}

/** A card's face, as wide as its container says. Whatever holds it gives it a spoken name. */
export function PlayingCard({ card }: { readonly card: Card }): JSX.Element {
  const { colour, path } = suit(card);
  return (
    <svg class="scrummy-card" viewBox="0 0 44 64" fill={colour} aria-hidden="true">
      <rect x="2.5" y="2.5" width="39" height="59" rx="4" fill="none" stroke={colour} opacity=".3" />
      <text class={needsUnderline(numberOf(card)) ? 'underlined' : undefined} x="22" y="30">
        {numberOf(card)}
      </text>
      <path d={path} transform="translate(12 37)" />
    </svg>
  );
}
