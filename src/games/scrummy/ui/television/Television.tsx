import { plural, t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { sum } from '../../../../engine/lists';
import type { Seat } from '../../../../engine/table';
import type { Onlooker } from '../../../../game-kit/match-props';
import { type ScoreRow, Scores } from '../../../../game-kit/television/Scores';
import { Headline, Show } from '../../../../game-kit/television/Show';
import { Voters } from '../../../../game-kit/television/Voters';
import { useFlights } from '../../../../ui/flights';
import { cardsPlayed, type Play } from '../../rules/events';
import type { Scrummy } from '../../rules/referee';
import { cardsIn, scores } from '../../rules/state';
import { playFlights } from '../flights';
import { ProposalSummary } from '../judges/ProposalSummary';
import { CardStrip, StripCard } from '../meld/CardStrip';
import { meldsOf } from '../players/MeldList';
import { Notice, RolledDie } from '../Turn';
import './television.css';

interface TelevisionProps {
  readonly match: Onlooker<Scrummy>;
  /** Beside the die: the discards of a digital deck. */
  readonly children?: ComponentChildren;
}

function rowOf({ state, person }: Onlooker<Scrummy>, seat: Seat): ScoreRow {
  const { table, options } = state;
  const figure = scores(state)[seat] ?? 0;
  return {
    person: person(seat),
    figure,
    share: Math.min(1, figure / options.target),
    lit: !table.lighter && seat === table.turn,
    left: table.left.includes(seat),
    place: `seat-${seat}`,
    detail: meldsOf(state, seat).map((laid) => (
      <span key={laid.id} class="scrummy-show-meld display" data-place={`meld-${laid.id}`}>
        {cardsIn(laid).join(' ')}{' '}
      </span>
    )),
  };
}

/** The die, or what the judges are deciding, beside everyone's way to the target. */
export function Television({ match, children }: TelevisionProps): JSX.Element {
  const { table, proposal } = match.state;
  const laid = match.lastStep?.events.find((event) => event.type === 'melded' || event.type === 'laid-off');
  useFlights(match.lastStep?.id, () => playFlights(match, (seat) => `seat-${seat}`));
  return (
    <Show scores={<Scores label={t`Players`} rows={table.order.map((seat) => rowOf(match, seat))} />}>
      {proposal ? (
        <div class="scrummy-show-proposal">
          <ProposalSummary match={match} proposal={proposal} />
          <Voters match={match} ballot={proposal.ballot} />
        </div>
      ) : laid ? (
        <>
          <JustLaid match={match} play={laid} />
          <Notice match={match} />
        </>
      ) : (
        <>
          <div class="scrummy-show-die">
            <RolledDie match={match} />
            {children}
          </div>
          {!table.lighter && <Headline label={t`Now playing`} text={match.person(table.turn).name} />}
          <Notice match={match} />
        </>
      )}
    </Show>
  );
}

/** The cards that have just been laid, until the next step. */
function JustLaid({ match, play }: Pick<TelevisionProps, 'match'> & { readonly play: Play }): JSX.Element {
  const cards = cardsPlayed(play);
  const [player, receiver, points] = [match.name(play.seat), match.name(play.to), sum(cards)];
  return (
    <div key={match.lastStep?.id} class="scrummy-show-laid">
      <CardStrip cards={cards.length}>
        {cards.map((card, at) => (
          <StripCard key={at} card={card} />
        ))}
      </CardStrip>
      <Headline
        label={play.type === 'melded' ? t`${player} melds` : t`${player} lays off`}
        text={plural(points, { one: `${receiver} takes # point`, other: `${receiver} takes # points` })}
      />
    </div>
  );
}
