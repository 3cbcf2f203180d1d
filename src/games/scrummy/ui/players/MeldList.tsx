import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import type { Seat } from '../../../../engine/table';
import type { Onlooker } from '../../../../game-kit/match-props';
import { Digits } from '../../../../ui/flat/Digits';
import { dotted } from '../../../../ui/words';
import type { Scrummy } from '../../rules/referee';
import { cardsIn, type State, type TableMeld } from '../../rules/state';
import { fitsText } from '../meld/wording';
import { meldName } from '../pattern-words';
import type { MeldActions } from './actions';
import { fitsOf, MeldCards, meldLabel, offerLabel } from './MeldCards';
import { Tappable } from './Tappable';

/** Newest first. */
export function meldsOf({ melds }: State, seat: Seat): TableMeld[] {
  return melds.filter(({ owner }) => owner === seat).reverse();
}

interface MeldListProps extends MeldActions {
  readonly match: Onlooker<Scrummy>;
  readonly owner: Seat;
  /** Called before any action. */
  readonly onTap?: () => void;
}

/** All of one player's melds in full, each with its name and the cards that can be laid off on it. */
export function MeldList({ match, owner, meldAction, offers, hideFits, onTap }: MeldListProps): JSX.Element {
  const tapping = (run: () => void) => (): void => {
    onTap?.();
    run();
  };
  return (
    <ul class="scrummy-meld-list" aria-label={t`${{ owner: match.name(owner) }}’s melds`}>
      {meldsOf(match.state, owner).map((laid) => {
        const action = meldAction?.(laid);
        const offered = offers?.(laid) ?? [];
        const fits = hideFits || offered.length > 0 ? '' : fitsText(fitsOf(match.state, laid));
        return (
          <li key={laid.id}>
            <Tappable
              class="scrummy-meld"
              label={meldLabel(match, laid, hideFits)}
              action={action && { ...action, run: tapping(action.run) }}
            >
              <MeldCards cards={cardsIn(laid)} />
              <span class="scrummy-meld-caption">{dotted(meldName(laid), fits && t`takes ${fits}`)}</span>
            </Tappable>
            {offered.map(({ cards, run }, at) => (
              <button
                key={at}
                type="button"
                class="scrummy-fit"
                aria-label={offerLabel(match, laid, cards)}
                onClick={tapping(run)}
              >
                {cards.map((card, place) => (
                  <Digits key={place} value={card} />
                ))}
              </button>
            ))}
          </li>
        );
      })}
    </ul>
  );
}
