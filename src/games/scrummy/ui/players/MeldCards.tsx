import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { isPresent } from '../../../../engine/table';
import type { Onlooker } from '../../../../game-kit/match-props';
import { Digits } from '../../../../ui/flat/Digits';
import { nextFits } from '../../rules/lay-off';
import type { Scrummy } from '../../rules/referee';
import { cardsIn, cardsNotLaid, type State, type TableMeld } from '../../rules/state';
import { fitsText } from '../meld/wording';
import { meldName } from '../pattern-words';
import type { ShownCards } from './melds-in-view';
import './melds.css';

/** A meld's numbers on one strip of card. */
export function MeldCards({ cards }: { readonly cards: ShownCards }): JSX.Element {
  return (
    <span class="scrummy-meld-cards">
      {cards.map((card, at) => (card === null ? <span key={at}>…</span> : <Digits key={at} value={card} />))}
    </span>
  );
}

/** The smallest lay-offs that a meld takes, from the cards that are not on the table. */
export function fitsOf(state: State, { meld, owner }: TableMeld): number[][] {
  return meld.pattern === 'invented' || !isPresent(state.table, owner) ? [] : nextFits(meld, cardsNotLaid(state));
}

export function meldLabel({ state, name }: Onlooker<Scrummy>, laid: TableMeld, hideFits = false): string {
  const [owner, cards, pattern] = [name(laid.owner), cardsIn(laid).join(' '), meldName(laid)];
  const fits = hideFits ? '' : fitsText(fitsOf(state, laid));
  return fits ? t`${owner}’s ${cards}, ${pattern}, takes ${fits}` : t`${owner}’s ${cards}, ${pattern}`;
}

export function offerLabel({ name }: Onlooker<Scrummy>, laid: TableMeld, offered: readonly number[]): string {
  return t`Add ${{ added: offered.join(' ') }} to ${{ owner: name(laid.owner) }}’s ${{ cards: cardsIn(laid).join(' ') }}`;
}
