import type { JSX } from 'preact';
import type { DeckMatch } from '../../../../game-kit/match-props';
import { NameTag } from '../../../../ui/Avatar';
import { dotted, ordinal } from '../../../../ui/words';
import type { ScreamDeck } from '../../dealer';
import type { PileView, View } from '../../dealer/view';
import { referee, type Scream } from '../../rules/referee';
import { roundScored } from '../../rules/round';
import { isLastRound } from '../../rules/state';
import { screamNote } from '../wording';
import { Card, type Touch } from './Card';
import { useTravel } from './travel';

export type Match = DeckMatch<Scream, ScreamDeck>;

interface FeltProps {
  readonly match: Match;
  readonly touch: Touch;
}

interface PileProps {
  readonly id: 'deck' | 'discards';
  readonly pile: PileView;
  readonly touch: Touch;
}

function Pile({ id, pile, touch }: PileProps): JSX.Element {
  const under = pile.top[1];
  const spread = under && (touch.tapOf(under.id) || touch.raised.includes(under.id) || under.side === 'peeked');
  return (
    <div class="scream-pile">
      <div data-fanned data-place={id} data-spread={Boolean(spread)}>
        {pile.top.map((card, index) => (
          <Card key={card.id} card={card} touch={touch} where={`${index === 0 ? 'Top' : 'Second'} of the ${id}`} />
        ))}
      </div>
      <p>
        {id === 'deck' ? 'Deck' : 'Discards'} · {pile.count}
      </p>
    </div>
  );
}

function Piles({ match: { view, name }, touch }: FeltProps): JSX.Element {
  return (
    <div class="scream-piles">
      <Pile id="deck" pile={view.deck} touch={touch} />
      <Pile id="discards" pile={view.discards} touch={touch} />
      <div class="scream-pile">
        <div data-spread="true">
          {view.held.map(({ seat, card }) => (
            <Card key={card.id} card={card} touch={touch} where={`In ${name(seat)}’s hand`} />
          ))}
        </div>
        <p>In hand</p>
      </div>
    </div>
  );
}

function Campsite(props: FeltProps & { readonly campsite: View['campsites'][number] }): JSX.Element {
  const { match, touch } = props;
  const { seat, cards } = props.campsite;
  const { state, view, name } = match;
  const { screamer } = state.round;
  const counted = view.campsites.map((row) => ({ seat: row.seat, cards: row.cards.map(({ value }) => value ?? 0) }));
  const round = view.step.kind === 'showdown' ? roundScored(state, counted, screamer) : null;
  const score = round?.campsites.find((campsite) => campsite.seat === seat)?.score;
  const starts = round?.starter === seat && !isLastRound(state) && `Starts round ${state.scored.length + 2}`;
  const note = dotted(round && screamNote(round, seat, name), starts);
  const total = referee.scores(state)[seat] ?? null;
  const playing = !round && view.step.kind !== 'arrange' && seat === state.table.turn;
  return (
    <section class="scream-campsite" aria-label={`${name(seat)}’s campsite`} aria-current={playing}>
      <header>
        <NameTag person={match.person(seat)} size={22} />
        {seat === screamer && <mark>Screamed</mark>}
        <span class="quiet">{total !== null && `Total ${total}`}</span>
        {round && <b class="display">+{score}</b>}
      </header>
      <div data-place={`seat-${seat}`}>
        {cards.map((card, index) => (
          <Card key={card.id} card={card} touch={touch} where={`${name(seat)}’s ${ordinal(index + 1)} card`} />
        ))}
        {cards.length === 0 && <p class="small quiet">No cards</p>}
      </div>
      {note && <p class="small">{note}</p>}
    </section>
  );
}

/** The table. Someone alone on this phone sits at the bottom; a passed phone keeps everyone where they are. */
export function Felt({ match, touch }: FeltProps): JSX.Element {
  const { view, lastStep, localSeats } = match;
  const felt = useTravel(view, lastStep?.id, lastStep?.seen.some(({ deed }) => deed.type === 'deal') ?? false);
  const at = localSeats.length === 1 ? view.campsites.findIndex(({ seat }) => localSeats.includes(seat)) : -1;
  const own = view.campsites[at];
  const piles = view.step.kind !== 'showdown' && <Piles match={match} touch={touch} />;
  const others = [...view.campsites.slice(at + 1), ...view.campsites.slice(0, Math.max(0, at))];
  return (
    <div ref={felt} class="scream-felt" data-players={view.campsites.length}>
      {!own && piles}
      {others.map((campsite) => (
        <Campsite key={campsite.seat} match={match} touch={touch} campsite={campsite} />
      ))}
      {own && piles}
      {own && <Campsite match={match} touch={touch} campsite={own} />}
    </div>
  );
}
