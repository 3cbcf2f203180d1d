import { t } from '@lingui/core/macro';
import { Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isPresent, type Seat } from '../../../../engine/table';
import type { Onlooker } from '../../../../game-kit/match-props';
import { Avatar, PersonName } from '../../../../ui/Avatar';
import { Dialog } from '../../../../ui/Dialog';
import { inkOf } from '../../../../ui/person';
import type { Scrummy } from '../../rules/referee';
import { scores, type TableMeld } from '../../rules/state';
import { seatLabel } from '../wording';
import type { MeldActions, TapAction } from './actions';
import { offerLabel } from './MeldCards';
import { MeldList, meldsOf } from './MeldList';
import { MeldRow } from './MeldRow';
import { Tappable } from './Tappable';
import './players.css';

interface PlayersProps extends MeldActions {
  readonly match: Onlooker<Scrummy>;
  readonly seatAction?: (seat: Seat) => TapAction | null;
  /** Under a name: the cards in hand. */
  readonly note?: (seat: Seat) => string;
  /** Puts each player's first offer beside their melds. Otherwise offers are only in the list of all their melds. */
  readonly offersInRows?: boolean;
}

/** Everyone's points on the way to the target, and their melds. The rows share the height that is left. */
export function Players(props: PlayersProps): JSX.Element {
  const { match } = props;
  const { order } = match.state.table;
  const [opened, setOpened] = useState<Seat | null>(null);
  const close = (): void => setOpened(null);
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, so the keyboard must reach it */}
      <ul class="scrummy-players" aria-label={t`Players`} style={{ '--rows': order.length }} tabIndex={0} data-others>
        {order.map((seat) => (
          <PlayerRow key={seat} {...props} seat={seat} onShowAll={() => setOpened(seat)} />
        ))}
      </ul>
      {opened !== null && (
        <Dialog title={t`${{ owner: match.name(opened) }}’s melds`} onClose={close}>
          <MeldList {...props} owner={opened} onTap={close} />
        </Dialog>
      )}
    </>
  );
}

function PlayerRow(props: PlayersProps & { readonly seat: Seat; readonly onShowAll: () => void }): JSX.Element {
  const { match, seat, seatAction, meldAction, offers, offersInRows, note, onShowAll } = props;
  const { table, options } = match.state;
  const person = match.person(seat);
  const score = scores(match.state)[seat] ?? 0;
  const here = isPresent(table, seat);
  const action = here ? seatAction?.(seat) : null;
  const aside = here ? note?.(seat) : t({ message: 'left', context: 'has left the match' });
  const offerFor = (laid: TableMeld) => (offersInRows ? offers?.(laid)[0] : undefined);
  const urgency = (laid: TableMeld): number => Number(Boolean(meldAction?.(laid)?.lit || offerFor(laid)));
  const melds = table.lighter ? [] : meldsOf(match.state, seat).sort((a, b) => urgency(b) - urgency(a));
  const [first] = melds;
  const offer = first && offerFor(first);
  return (
    <li aria-current={(seat === table.turn && !table.lighter) || undefined} data-gone={!here || undefined}>
      <div class="scrummy-player" data-scores-only={table.lighter || undefined}>
        <Tappable
          class="scrummy-seat"
          place={`seat-${seat}`}
          label={seatLabel(match.name(seat), score, aside)}
          action={action}
        >
          <Avatar person={person} size={26} />
          <span class="scrummy-who">
            <PersonName person={person} />
            {aside && <span class="scrummy-aside one-line">{aside}</span>}
          </span>
          <span key={score} class="scrummy-score" data-over={score >= options.target || undefined}>
            {score}
          </span>
          {table.lighter && action && <Plus size={22} aria-hidden />}
          <span class="scrummy-bar" style={{ '--share': Math.min(1, score / options.target), color: inkOf(person) }} />
        </Tappable>
        {first && <MeldRow {...props} melds={melds} onShowAll={action?.lit ? null : onShowAll} />}
        {action?.badge && (
          <span class="scrummy-offer" aria-hidden>
            <span class="display">{action.badge}</span>
          </span>
        )}
        {offer && (
          <button
            type="button"
            class="scrummy-offer"
            aria-label={offerLabel(match, first, offer.cards)}
            onClick={offer.run}
          >
            <span>{t`Add ${{ cards: offer.cards.join(' ') }}`}</span>
          </button>
        )}
      </div>
    </li>
  );
}
