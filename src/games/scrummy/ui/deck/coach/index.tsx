import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { present, type Seat } from '../../../../../engine/table';
import { CardRow, CardRows } from '../../../../../game-kit/coach/CardRows';
import type { CoachScreens, CoachViewProps, PositionProps } from '../../../../../game-kit/coach/coach-screens';
import { chanceText } from '../../../../../game-kit/coach/Reasons';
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

function RollAndDiscard({ match: { state }, view: { topDiscard } }: ViewProps): JSX.Element {
  return (
    <>
      {state.roll !== null && (
        <CardRow label={t({ message: 'Roll', context: 'the number on the die' })}>
          <Die value={state.roll} size={48} />
        </CardRow>
      )}
      {topDiscard !== null && (
        <CardRow label={t`Discards`}>
          <Cards cards={[topDiscard]} />
        </CardRow>
      )}
    </>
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
      <RollAndDiscard {...props} />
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
      {present(match.state.table).map((owner) => (
        <CardRow key={owner} person={match.person(owner)} label={pointsText(points[owner] ?? 0)}>
          <Cards cards={view.hands[owner] ?? []} />
          <Melds {...props} owner={owner} />
        </CardRow>
      ))}
      <RollAndDiscard {...props} />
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
