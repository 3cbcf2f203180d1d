import { plural, selectOrdinal, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { Avatar } from '../../../../ui/Avatar';
import { inkOf } from '../../../../ui/person';
import { dotted } from '../../../../ui/words';
import type { View } from '../../dealer/view';
import { referee } from '../../rules/referee';
import { roundScored } from '../../rules/round';
import { isLastRound } from '../../rules/state';
import { screamNote } from '../scream-wording';
import { startsNextRoundText } from '../wording';
import { Card, type CardInteraction } from './Card';
import type { Match } from './mover';
import './campsite.css';

/** This many cards of 44 px fit across the narrowest phone. More are squeezed together, to stay in view. */
const CARDS_AT_FULL_WIDTH = 7;

interface CampsiteProps {
  readonly match: Match;
  readonly interaction: CardInteraction;
  readonly campsite: View['campsites'][number];
}

export function campsiteCardLabel(player: string, number: number): string {
  return selectOrdinal(number, {
    one: `${player}’s #st card`,
    two: `${player}’s #nd card`,
    few: `${player}’s #rd card`,
    other: `${player}’s #th card`,
  });
}

/** A player's name, total and cards. At the end of a round, also what they score and why. */
export function Campsite({ match, interaction, campsite: { seat, cards } }: CampsiteProps): JSX.Element {
  const { state, view, name } = match;
  const { screamer } = state.round;
  const person = match.person(seat);
  const counted = view.campsites.map((row) => ({ seat: row.seat, cards: row.cards.map(({ value }) => value ?? 0) }));
  const round = view.stage.kind === 'showdown' ? roundScored(state, counted, screamer) : null;
  const score = round?.campsites.find((campsite) => campsite.seat === seat)?.score;
  const starts = round?.starter === seat && !isLastRound(state) && startsNextRoundText(state);
  const note = dotted(round && screamNote(round, seat, name), starts);
  const points = referee.scores(state)[seat] ?? 0;
  const playing = !round && view.stage.kind !== 'arrange' && seat === state.table.turn;
  return (
    <section
      class="scream-campsite"
      aria-label={t`${{ player: name(seat) }}’s campsite`}
      aria-current={playing}
      style={{ '--own-ink': inkOf(person), '--cards': Math.max(cards.length, 1) }}
    >
      <header>
        <Avatar person={person} size={28} />
        <p>
          <bdi class="one-line">{person.name}</bdi>{' '}
          {seat === screamer && !round ? (
            <mark class="one-line">{t`Screamed`}</mark>
          ) : (
            <span class="one-line quiet">{plural(points, { one: '# point', other: '# points' })}</span>
          )}
        </p>
      </header>
      <div data-place={`seat-${seat}`} data-fanned={cards.length > CARDS_AT_FULL_WIDTH || undefined}>
        {cards.map((card, index) => (
          <Card key={card.id} card={card} interaction={interaction} where={campsiteCardLabel(name(seat), index + 1)} />
        ))}
        {cards.length === 0 && <p class="small quiet">{t`No cards`}</p>}
      </div>
      {round && <b class="display">+{score}</b>}
      {note && <p class="scream-campsite-note">{note}</p>}
    </section>
  );
}
