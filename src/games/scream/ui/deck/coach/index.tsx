import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import type { Seat } from '../../../../../engine/table';
import { CardRow, CardRows } from '../../../../../game-kit/coach/CardRows';
import type { CoachScreens, CoachViewProps, PositionProps } from '../../../../../game-kit/coach/coach-screens';
import { dotted } from '../../../../../ui/words';
import type { ScreamDeck } from '../../../dealer';
import type { Choice, ChosenCard } from '../../../dealer/coach/choices';
import type { CardView } from '../../../dealer/view';
import { referee, type Scream } from '../../../rules/referee';
import { campsiteCardLabel } from '../Campsite';
import { Card } from '../Card';
import { claimText } from '../narration';
import { reasons } from './reasons';
import { title, verdictTitle } from './titles';

type ViewProps = CoachViewProps<Scream, ScreamDeck>;

interface RowProps extends ViewProps {
  readonly raised: readonly number[];
}

interface CardsProps extends RowProps {
  readonly cards: readonly CardView[];
  where(card: CardView): string;
}

function Cards({ view, raised, cards, where }: CardsProps): JSX.Element {
  const interaction = { setup: view.setup, pinned: view.pinned, raised, tapOf: () => undefined };
  return (
    <>
      {cards.map((card) => (
        <Card key={card.id} card={card} where={where(card)} interaction={interaction} />
      ))}
    </>
  );
}

/** A campsite's cards, or `only` some of them. */
function CampsiteCards(props: RowProps & { readonly owner: Seat; readonly only?: readonly number[] }): JSX.Element {
  const { match, view, owner, only } = props;
  const row = view.campsites.find(({ seat }) => seat === owner)?.cards ?? [];
  if (row.length === 0) return <p class="small quiet">{t`No cards`}</p>;
  const cards = row.filter(({ id }) => only?.includes(id) ?? true);
  return (
    <Cards {...props} cards={cards} where={(card) => campsiteCardLabel(match.name(owner), row.indexOf(card) + 1)} />
  );
}

function Campsite(props: RowProps & { readonly owner: Seat }): JSX.Element {
  const { match, owner } = props;
  const points = referee.scores(match.state)[owner] ?? 0;
  const label = dotted(
    plural(points, { one: '# point', other: '# points' }),
    match.state.round.screamer === owner && t`Screamed`,
  );
  return (
    <CardRow person={match.person(owner)} label={label}>
      <CampsiteCards {...props} />
    </CardRow>
  );
}

function LooseCards(
  props: RowProps & { readonly label: string; readonly cards: readonly CardView[] },
): JSX.Element | null {
  if (props.cards.length === 0) return null;
  return (
    <CardRow label={props.label}>
      <Cards {...props} where={() => props.label} />
    </CardRow>
  );
}

function cardsOf(choice: Choice | undefined): readonly ChosenCard[] {
  if (choice?.kind === 'take') return choice.taking?.cards ?? [];
  return choice?.kind === 'pick' ? choice.cards : [];
}

function Position(props: PositionProps<Scream, ScreamDeck>): JSX.Element {
  const { match, seat, view, choices } = props;
  const { stage, campsites, deck, discards, held } = view;
  if (stage.kind === 'challenge') {
    const { claim } = stage;
    const cards = campsites.flatMap((campsite) => campsite.cards).filter(({ id }) => claim.cards.includes(id));
    const values = cards.map(({ side, value }) => (side === 'up' ? value : null));
    return (
      <CardRows size="large">
        <CardRow label={claimText(claim, values, match.name)}>
          <CampsiteCards {...props} raised={[]} owner={claim.seat} only={claim.cards} />
        </CardRow>
      </CardRows>
    );
  }
  const row = { ...props, raised: cardsOf(choices[0]).map(({ id }) => id) };
  const places = choices.flatMap(cardsOf).map(({ place }) => place);
  const aboutEveryone = choices.some(({ kind }) => kind === 'scream' || kind === 'give');
  const others = campsites.filter((each) => each.seat !== seat && (aboutEveryone || places.includes(each.seat)));
  const scouting = stage.kind === 'choose' && stage.purpose === 'scout';
  const fromDeck = places.includes('deck') ? deck.top : deck.top.slice(0, scouting ? 1 : 0);
  const fromDiscards = places.includes('discards')
    ? discards.top
    : discards.top.slice(0, stage.kind === 'turn' ? 1 : 0);
  return (
    <CardRows size={others.length > 0 ? 'small' : 'medium'}>
      {[seat, ...others.map((other) => other.seat)].map((owner) => (
        <Campsite key={owner} {...row} owner={owner} />
      ))}
      <LooseCards {...row} label={t`In hand`} cards={held.map(({ card }) => card)} />
      <LooseCards {...row} label={t`Deck`} cards={fromDeck} />
      <LooseCards {...row} label={t({ message: 'Discards', context: 'the pile' })} cards={fromDiscards} />
    </CardRows>
  );
}

function WholeTable(props: ViewProps): JSX.Element {
  const { stage, campsites, discards, held } = props.view;
  const row = { ...props, raised: stage.kind === 'challenge' ? stage.claim.cards : [] };
  return (
    <CardRows size="small">
      {campsites.map(({ seat }) => (
        <Campsite key={seat} {...row} owner={seat} />
      ))}
      <LooseCards {...row} label={t({ message: 'Discards', context: 'the pile' })} cards={discards.top.slice(0, 1)} />
      <LooseCards {...row} label={t`In hand`} cards={held.map(({ card }) => card)} />
    </CardRows>
  );
}

function standingText(lead: number): string {
  const points = Math.round(Math.abs(lead));
  if (points === 0) return t`About level`;
  return lead > 0
    ? plural(points, { one: 'About # point ahead', other: 'About # points ahead' })
    : plural(points, { one: 'About # point behind', other: 'About # points behind' });
}

export const coachScreens: CoachScreens<Scream, ScreamDeck> = {
  title,
  reasons,
  Position,
  WholeTable,
  verdictTitle,
  standingText,
};
