import type { ComponentChildren, JSX } from 'preact';
import { isPresent, type Seat } from '../../../engine/table';
import type { Onlooker } from '../../../game-kit/match-props';
import { Avatar } from '../../../ui/Avatar';
import { NumberCard } from '../../../ui/NumberCard';
import { inkOf } from '../../../ui/person';
import { choiceOf } from '../../../ui/words';
import { nextFits } from '../rules/lay-off';
import type { Scrummy } from '../rules/referee';
import { cardsIn, cardsLeft, scores, type TableMeld } from '../rules/state';
import { claimName } from './pattern-words';
import { pointsText } from './wording';
import './players.css';

/** So many players get two lines each. More get one. */
const MOST_IN_ROWS = 4;

/** What tapping a player or a meld does. A lit target is one that the next tap is expected on. */
export interface Target {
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
  readonly seatTarget?: (seat: Seat) => Target | null;
  readonly meldTarget?: (laid: TableMeld) => Target | null;
  /** Under a name: the cards in hand. */
  readonly note?: (seat: Seat) => string;
  readonly faces?: (laid: TableMeld) => ComponentChildren;
  readonly hideFits?: boolean;
}

/** Everyone's points on the way to the target, and the melds in front of them, newest first. */
export function Players(props: PlayersProps): JSX.Element {
  const { match, wrapped, seatTarget, meldTarget, note, faces = plainFaces, hideFits } = props;
  const { table, melds, options } = match.state;
  const layout = wrapped ? 'wrapped' : table.order.length > MOST_IN_ROWS ? 'lines' : 'rows';
  const points = scores(match.state);
  const left = hideFits ? [] : cardsLeft(match.state);
  return (
    <ul class={`scrummy-players scrummy-${layout}`} aria-label="Players">
      {table.order.map((seat) => {
        const person = match.person(seat);
        const score = points[seat] ?? 0;
        const here = isPresent(table, seat);
        const target = here ? seatTarget?.(seat) : null;
        const own = melds.filter(({ owner }) => owner === seat).reverse();
        const aside = here ? note?.(seat) : 'left';
        return (
          <li key={seat} aria-current={seat === table.turn || undefined} data-gone={!here || undefined}>
            <Spot
              class="scrummy-seat"
              place={`seat-${seat}`}
              label={[match.name(seat), pointsText(score), aside].filter(Boolean).join(', ')}
              target={target}
            >
              <Avatar person={person} size={layout === 'rows' ? 28 : 24} />
              <bdi class="one-line">{person.name}</bdi>
              <span class={target?.badge ? 'scrummy-aside scrummy-badge' : 'scrummy-aside'}>
                {target?.badge ?? aside}
              </span>
              <span key={score} class="scrummy-score" data-over={score >= options.target || undefined}>
                {score}
              </span>
              <span
                class="scrummy-bar"
                style={{ '--share': Math.min(1, score / options.target), color: inkOf(person) }}
              />
            </Spot>
            {own.length > 0 && (
              <div class="scrummy-melds" tabIndex={meldTarget || wrapped ? undefined : 0}>
                {own.map((laid) => {
                  const { meld } = laid;
                  const fits =
                    meld.pattern === 'invented' || !here ? [] : nextFits(meld, left).map((fit) => fit.join(' '));
                  const takes = fits.length > 0 ? `, takes ${choiceOf(fits)}` : '';
                  return (
                    <Spot
                      key={laid.id}
                      class="scrummy-meld"
                      place={`meld-${laid.id}`}
                      label={`${match.name(seat)}’s ${cardsIn(laid).join(' ')}, ${claimName(meld)}${takes}`}
                      target={meldTarget?.(laid)}
                    >
                      <span class="scrummy-meld-cards">{faces(laid)}</span>
                      <span class="scrummy-meld-caption one-line">
                        {fits.length > 0 ? `+ ${choiceOf(fits)}` : claimName(meld)}
                      </span>
                    </Spot>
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

function plainFaces(laid: TableMeld): ComponentChildren {
  return cardsIn(laid).map((card, at) => <NumberCard key={at} value={card} width={25} />);
}

interface SpotProps {
  readonly class: string;
  readonly place: string;
  readonly label: string;
  readonly target: Target | null | undefined;
  readonly children: ComponentChildren;
}

function Spot({ class: kind, place, label, target, children }: SpotProps): JSX.Element {
  return target ? (
    <button
      type="button"
      class={kind}
      aria-label={target.label ?? label}
      data-place={place}
      data-lit={target.lit || undefined}
      onClick={() => target.run()}
    >
      {children}
    </button>
  ) : (
    <div class={kind} role="img" aria-label={label} data-place={place}>
      {children}
    </div>
  );
}
