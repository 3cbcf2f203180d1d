import { t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { othersFrom, present, type Seat } from '../../../../../engine/table';
import { CardRow, CardRows } from '../../../../../game-kit/coach/CardRows';
import type { CoachScreens, CoachViewProps, PositionProps } from '../../../../../game-kit/coach/coach-screens';
import { chanceText } from '../../../../../game-kit/coach/Reasons';
import { PersonName } from '../../../../../ui/Avatar';
import { Die } from '../../../../../ui/Die';
import { dotted } from '../../../../../ui/words';
import type { Choice } from '../../../dealer/coach/choices';
import type { ScrummyDeck } from '../../../dealer/contract';
import type { Card } from '../../../dealer/deck';
import type { Scrummy } from '../../../rules/referee';
import { cardsIn, scores } from '../../../rules/state';
import { MeldCards } from '../../players/MeldCards';
import { pointsText } from '../../wording';
import { cardName, PlayingCard } from '../PlayingCard';
import { reasons, title, verdictTitle } from './wording';
import './coach.css';

type ViewProps = CoachViewProps<Scrummy, ScrummyDeck>;

function Cards({
  cards,
  raised = [],
}: {
  readonly cards: readonly Card[];
  readonly raised?: readonly Card[];
}): JSX.Element {
  return (
    <>
      {cards.map((card) => (
        <span
          key={card}
          class="scrummy-shown-card"
          role="img"
          aria-label={dotted(cardName(card), raised.includes(card) && t`Picked`)}
          data-raised={raised.includes(card)}
        >
          <PlayingCard card={card} />
        </span>
      ))}
    </>
  );
}

/** The roll, the top discard and whatever else is given, on one line. */
function Middle({
  match: { state },
  view: { topDiscard },
  children,
}: ViewProps & { readonly children?: ComponentChildren }): JSX.Element {
  return (
    <div class="scrummy-shown-middle">
      <Die value={state.roll} size={44} />
      {topDiscard !== null && (
        <>
          <span class="quiet">{t`Discards`}</span>
          <Cards cards={[topDiscard]} />
        </>
      )}
      {children}
    </div>
  );
}

function Melds({ match: { state }, owner }: ViewProps & { readonly owner: Seat }): JSX.Element {
  return (
    <span class="scrummy-shown-melds">
      {state.melds.map((laid) => laid.owner === owner && <MeldCards key={laid.id} cards={cardsIn(laid)} />)}
    </span>
  );
}

function cardsOf(choice: Choice | undefined): readonly Card[] {
  if (choice?.kind === 'lay') return choice.cards;
  return choice?.kind === 'discard' ? [choice.card] : [];
}

function Position(props: PositionProps<Scrummy, ScrummyDeck>): JSX.Element {
  const { match, seat, view, choices } = props;
  const points = scores(match.state);
  const receivers = new Set(choices.flatMap((choice) => (choice.kind === 'lay' && !choice.pattern ? choice.to : [])));
  return (
    <CardRows size="medium">
      <CardRow person={match.person(seat)} label={pointsText(points[seat] ?? 0)}>
        <Cards cards={view.hands[seat] ?? []} raised={cardsOf(choices[0])} />
      </CardRow>
      <Middle {...props}>
        <ul class="scrummy-shown-scores" aria-label={t`Scores`}>
          {othersFrom(match.state.table, seat).map((other) => (
            <li key={other}>
              <PersonName person={match.person(other)} /> <b>{points[other]}</b>
            </li>
          ))}
        </ul>
      </Middle>
      {[...receivers].map((owner) => (
        <CardRow key={owner} person={match.person(owner)} label={pointsText(points[owner] ?? 0)}>
          <Melds {...props} owner={owner} />
        </CardRow>
      ))}
    </CardRows>
  );
}

function WholeTable(props: ViewProps): JSX.Element {
  const { match, view } = props;
  const points = scores(match.state);
  return (
    <CardRows size="small">
      <Middle {...props} />
      {present(match.state.table).map((owner) => (
        <CardRow key={owner} person={match.person(owner)} label={pointsText(points[owner] ?? 0)}>
          <Cards cards={view.hands[owner] ?? []} />
          <Melds {...props} owner={owner} />
        </CardRow>
      ))}
    </CardRows>
  );
}

export const coachScreens: CoachScreens<Scrummy, ScrummyDeck> = {
  title,
  reasons,
  Position,
  WholeTable,
  verdictTitle,
  standingText: (chance) => t`Chance of winning: about ${{ chance: chanceText(chance) }}`,
};
