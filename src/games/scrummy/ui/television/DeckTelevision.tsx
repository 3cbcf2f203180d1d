import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import type { DeckMatch } from '../../../../game-kit/match-props';
import type { ScrummyDeck } from '../../dealer/contract';
import type { Scrummy } from '../../rules/referee';
import { cardName, PlayingCard } from '../deck/PlayingCard';
import { Television } from './Television';

/** With a digital deck, the top discard lies beside the die. */
export function DeckTelevision({ match }: { readonly match: DeckMatch<Scrummy, ScrummyDeck> }): JSX.Element {
  const { topDiscard } = match.view;
  return (
    <Television match={match}>
      {topDiscard !== null && (
        <p class="scrummy-show-discard quiet">
          <PlayingCard key={topDiscard} card={topDiscard} />
          {t`Top discard`} <span class="unseen">{cardName(topDiscard)}</span>
        </p>
      )}
    </Television>
  );
}
