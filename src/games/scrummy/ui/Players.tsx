import { t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { isPresent, type Seat } from '../../../engine/table';
import type { Onlooker } from '../../../game-kit/match-props';
import { Avatar } from '../../../ui/Avatar';
import { NumberCard } from '../../../ui/NumberCard';
import { inkOf } from '../../../ui/person';
import { nextFits } from '../rules/lay-off';
import type { Scrummy } from '../rules/referee';
import { cardsIn, cardsNotLaid, scores, type TableMeld } from '../rules/state';
import { fitsText } from './meld/wording';
import { claimName } from './pattern-words';
import { pointsText } from './wording';
import './players.css';

/** Up to this many players, melds go below each name. With more, they go beside it. */
const MOST_STACKED = 4;

/** What tapping a player or a meld does. */
export interface TapAction {
  /** Highlighted, as where the next tap is expected. */
  readonly lit?: boolean;
  /** In place of the usual spoken name. */
  readonly label?: string;
  /** Beside the score: "+15". */
  readonly badge?: string;
  run(): void;
}

interface PlayersProps {
  readonly match: Onlooker<Scrummy>;
  /** A player's melds run on over as many lines as they need, and do not scroll sideways. */
  readonly wrapped?: boolean;
  readonly seatAction?: (seat: Seat) => TapAction | null;
  readonly meldAction?: (laid: TableMeld) => TapAction | null;
  /** Under a name: the cards in hand. */
  readonly note?: (seat: Seat) => string;
  /** Draws a meld's cards. */
  readonly faces?: (laid: TableMeld) => ComponentChildren;
  /** Does not say which cards each meld takes. */
  readonly hideFits?: boolean;
}

/** Everyone's points on the way to the target, and the melds in front of them, newest first. */
export function Players(props: PlayersProps): JSX.Element {
  const { match, wrapped, seatAction, meldAction, note, faces = plainFaces, hideFits } = props;
  const { table, melds, options } = match.state;
  const layout = wrapped ? 'wrapped' : table.order.length > MOST_STACKED ? 'compact' : 'stacked';
  const points = scores(match.state);
  const notLaid = hideFits ? [] : cardsNotLaid(match.state);
  return (
    <ul class={`scrummy-players scrummy-${layout}`} aria-label={t`Players`}>
      {table.order.map((seat) => {
        const person = match.person(seat);
        const score = points[seat] ?? 0;
        const here = isPresent(table, seat);
        const action = here ? seatAction?.(seat) : null;
        const own = melds.filter(({ owner }) => owner === seat).reverse();
        const aside = here ? note?.(seat) : t({ message: 'left', context: 'has left the match' });
        return (
          <li key={seat} aria-current={seat === table.turn || undefined} data-gone={!here || undefined}>
            <Tappable
              class="scrummy-seat"
              place={`seat-${seat}`}
              label={[match.name(seat), pointsText(score), aside].filter(Boolean).join(', ')}
              action={action}
            >
              <Avatar person={person} size={layout === 'stacked' ? 28 : 24} />
              <bdi class="one-line">{person.name}</bdi>
              <span class={action?.badge ? 'scrummy-aside scrummy-badge' : 'scrummy-aside'}>
                {action?.badge ?? aside}
              </span>
              <span key={score} class="scrummy-score" data-over={score >= options.target || undefined}>
                {score}
              </span>
              <span
                class="scrummy-bar"
                style={{ '--share': Math.min(1, score / options.target), color: inkOf(person) }}
              />
            </Tappable>
            {own.length > 0 && (
              <div class="scrummy-melds" tabIndex={meldAction || wrapped ? undefined : 0}>
                {own.map((laid) => {
                  const { meld } = laid;
                  const fits = meld.pattern === 'invented' || !here ? '' : fitsText(nextFits(meld, notLaid));
                  return (
                    <Tappable
                      key={laid.id}
                      class="scrummy-meld"
                      place={`meld-${laid.id}`}
                      label={meldLabel(match.name(seat), laid, fits)}
                      action={meldAction?.(laid)}
                    >
                      <span class="scrummy-meld-cards">{faces(laid)}</span>
                      <span class="scrummy-meld-caption one-line" data-fits={fits !== '' || undefined}>
                        {fits ? t`Takes ${fits}` : claimName(meld)}
                      </span>
                    </Tappable>
                  );
                })}
              </div>
            )}
          </li>
        );
      })}
    </ul>
  );
}

function meldLabel(owner: string, laid: TableMeld, fits: string): string {
  const cards = cardsIn(laid).join(' ');
  const pattern = claimName(laid.meld);
  return fits ? t`${owner}’s ${cards}, ${pattern}, takes ${fits}` : t`${owner}’s ${cards}, ${pattern}`;
}

function plainFaces(laid: TableMeld): ComponentChildren {
  return cardsIn(laid).map((card, at) => <NumberCard key={at} value={card} width={25} />);
}

interface TappableProps {
  readonly class: string;
  readonly place: string;
  readonly label: string;
  readonly action: TapAction | null | undefined;
  readonly children: ComponentChildren;
}

function Tappable({ class: kind, place, label, action, children }: TappableProps): JSX.Element {
  return action ? (
    <button
      type="button"
      class={kind}
      aria-label={action.label ?? label}
      data-place={place}
      data-lit={action.lit || undefined}
      onClick={() => action.run()}
    >
      {children}
    </button>
  ) : (
    <div class={kind} role="img" aria-label={label} data-place={place}>
      {children}
    </div>
  );
}
