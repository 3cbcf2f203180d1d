import { t } from '@lingui/core/macro';
import { Pencil } from 'lucide-preact';
import type { JSX } from 'preact';
import { sum } from '../../../../engine/lists';
import type { Seat } from '../../../../engine/table';
import type { GuestProps } from '../../../../game-kit/game-screens';
import { MatchScreen } from '../../../../game-kit/MatchScreen';
import { draftOf, type TableMatch } from '../../../../game-kit/match-props';
import { Button } from '../../../../ui/Button';
import { Spotlight } from '../../../../ui/Spotlight';
import type { RoundScored } from '../../rules/events';
import type { Scream } from '../../rules/referee';
import { countedBy } from '../../rules/state';
import { CountedSoFar, stillCountingText } from '../CountedSoFar';
import { CountKeys } from '../table/CountKeys';
import { activeRow, type CountDraft, CountSchema, countSoFar, rowOf } from '../table/count-draft';
import { ValueCards } from '../table/ValueCards';
import { roundEndTitle } from '../wording';
import './own-count.css';

/** A count with one row: this seat's, as it was last entered, even if that was undone. */
function ownCount({ state, undone }: TableMatch<Scream>, seat: Seat): CountDraft {
  const count = countSoFar(state, null, [seat]);
  const takenBack = undone.filter((event) => event.type === 'campsite-counted').find((event) => event.seat === seat);
  return { ...count, rows: takenBack ? [rowOf(takenBack)] : count.rows.filter((row) => row.seat === seat) };
}

/** The end of a round: the keypad for this player's cards, and then who is still counting. */
export function OwnCount({ match, seat }: GuestProps<Scream>): JSX.Element {
  const { state } = match;
  const typed = draftOf(match, CountSchema);
  const entered = countedBy(state, seat);
  const count = typed ?? ownCount(match, seat);
  if (entered && !typed) {
    return (
      <MatchScreen
        subtitle={roundEndTitle(state)}
        actions={<Button Icon={Pencil} onClick={() => match.setDraft(count)}>{t`Change my cards`}</Button>}
      >
        <div class="scream-board scream-scaled">
          <Spotlight label={stillCountingText(match)} name={t`You have ${{ sum: entered.sum }}`} />
          <CountedSoFar match={match} />
        </div>
      </MatchScreen>
    );
  }

  function send({ campsites: [own] }: RoundScored): void {
    if (own) match.tap({ type: 'campsite-counted', seat, ...(own.cards && { cards: own.cards }), sum: own.sum });
  }

  const { cards = [], total = null } = activeRow(count) ?? {};
  return (
    <MatchScreen
      subtitle={roundEndTitle(state)}
      onClose={entered && (() => match.setDraft(null))}
      actions={
        <CountKeys match={match} count={count} finish={t`Send my cards`} onChange={match.setDraft} onScored={send} />
      }
    >
      <div class="scream-own-count scream-scaled">
        <h2>{t`Your cards`}</h2>
        <div class="quiet">
          {total !== null ? (
            t`Type the total`
          ) : cards.length > 0 ? (
            <ValueCards values={cards} />
          ) : (
            t`Turn them face up, and tap each one.`
          )}
        </div>
        <output class="display" aria-label={t`Total`}>
          {total === null ? sum(cards) : Number(total)}
        </output>
      </div>
    </MatchScreen>
  );
}
