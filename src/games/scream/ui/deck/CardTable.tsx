import { selectOrdinal, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import type { DeckMatch } from '../../../../game-kit/match-props';
import { NameTag } from '../../../../ui/Avatar';
import { dotted } from '../../../../ui/words';
import type { ScreamDeck } from '../../dealer';
import type { PileView, View } from '../../dealer/view';
import { referee, type Scream } from '../../rules/referee';
import { roundScored } from '../../rules/round';
import { isLastRound } from '../../rules/state';
import { screamNote } from '../scream-wording';
import { startsNextRoundText } from '../wording';
import { Card, type CardInteraction } from './Card';
import { useCardMotion } from './card-motion';

export type Match = DeckMatch<Scream, ScreamDeck>;

interface CardTableProps {
  readonly match: Match;
  readonly interaction: CardInteraction;
}

interface PileProps {
  readonly id: 'deck' | 'discards';
  readonly pile: PileView;
  readonly interaction: CardInteraction;
}

function pileCardLabel(pile: PileProps['id'], index: number): string {
  if (pile === 'deck') return index === 0 ? t`Top of the deck` : t`Second card of the deck`;
  return index === 0 ? t`Top of the discards` : t`Second card of the discards`;
}

function campsiteCardLabel(player: string, number: number): string {
  return selectOrdinal(number, {
    one: `${player}’s #st card`,
    two: `${player}’s #nd card`,
    few: `${player}’s #rd card`,
    other: `${player}’s #th card`,
  });
}

function Pile({ id, pile, interaction }: PileProps): JSX.Element {
  const under = pile.top[1];
  const spread =
    under && (interaction.tapOf(under.id) || interaction.raised.includes(under.id) || under.side === 'peeked');
  return (
    <div class="scream-pile">
      <div data-fanned data-place={id} data-spread={Boolean(spread)}>
        {pile.top.map((card, index) => (
          <Card key={card.id} card={card} interaction={interaction} where={pileCardLabel(id, index)} />
        ))}
      </div>
      <p>{dotted(id === 'deck' ? t`Deck` : t({ message: 'Discards', context: 'the pile' }), String(pile.count))}</p>
    </div>
  );
}

function Piles({ match: { view, name }, interaction }: CardTableProps): JSX.Element {
  return (
    <div class="scream-piles">
      <Pile id="deck" pile={view.deck} interaction={interaction} />
      <Pile id="discards" pile={view.discards} interaction={interaction} />
      <div class="scream-pile">
        <div data-spread="true">
          {view.held.map(({ seat, card }) => (
            <Card key={card.id} card={card} interaction={interaction} where={t`In ${{ player: name(seat) }}’s hand`} />
          ))}
        </div>
        <p>{t`In hand`}</p>
      </div>
    </div>
  );
}

function Campsite(props: CardTableProps & { readonly campsite: View['campsites'][number] }): JSX.Element {
  const { match, interaction } = props;
  const { seat, cards } = props.campsite;
  const { state, view, name } = match;
  const { screamer } = state.round;
  const counted = view.campsites.map((row) => ({ seat: row.seat, cards: row.cards.map(({ value }) => value ?? 0) }));
  const round = view.stage.kind === 'showdown' ? roundScored(state, counted, screamer) : null;
  const score = round?.campsites.find((campsite) => campsite.seat === seat)?.score;
  const starts = round?.starter === seat && !isLastRound(state) && startsNextRoundText(state);
  const note = dotted(round && screamNote(round, seat, name), starts);
  const total = referee.scores(state)[seat] ?? null;
  const playing = !round && view.stage.kind !== 'arrange' && seat === state.table.turn;
  return (
    <section class="scream-campsite" aria-label={t`${{ player: name(seat) }}’s campsite`} aria-current={playing}>
      <header>
        <NameTag person={match.person(seat)} size={22} />
        {seat === screamer && <mark>{t`Screamed`}</mark>}
        <span class="quiet">{total !== null && t`Total ${total}`}</span>
        {round && <b class="display">+{score}</b>}
      </header>
      <div data-place={`seat-${seat}`}>
        {cards.map((card, index) => (
          <Card key={card.id} card={card} interaction={interaction} where={campsiteCardLabel(name(seat), index + 1)} />
        ))}
        {cards.length === 0 && <p class="small quiet">{t`No cards`}</p>}
      </div>
      {note && <p class="small">{note}</p>}
    </section>
  );
}

/** The piles and campsites. A player alone on this phone has the bottom row; a shared phone keeps the seating order. */
export function CardTable({ match, interaction }: CardTableProps): JSX.Element {
  const { view, lastStep, localSeats } = match;
  const cardTable = useCardMotion(view, lastStep?.id, lastStep?.seen.some(({ deed }) => deed.type === 'deal') ?? false);
  const at = localSeats.length === 1 ? view.campsites.findIndex(({ seat }) => localSeats.includes(seat)) : -1;
  const own = view.campsites[at];
  const piles = view.stage.kind !== 'showdown' && <Piles match={match} interaction={interaction} />;
  const others = [...view.campsites.slice(at + 1), ...view.campsites.slice(0, Math.max(0, at))];
  return (
    <div ref={cardTable} class="scream-card-table" data-players={view.campsites.length}>
      {!own && piles}
      {others.map((campsite) => (
        <Campsite key={campsite.seat} match={match} interaction={interaction} campsite={campsite} />
      ))}
      {own && piles}
      {own && <Campsite match={match} interaction={interaction} campsite={own} />}
    </div>
  );
}
