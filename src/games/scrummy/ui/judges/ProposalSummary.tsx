import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { sum } from '../../../../engine/lists';
import type { Onlooker } from '../../../../game-kit/match-props';
import { NameTag } from '../../../../ui/Avatar';
import { Die } from '../../../../ui/Die';
import { cardsPlayed, type Play } from '../../rules/events';
import type { Scrummy } from '../../rules/referee';
import { findTableMeld, type Proposal, type State } from '../../rules/state';
import { CardStrip, StripCard } from '../meld/CardStrip';
import { rollText } from '../meld/wording';
import { claimName, meldName, patternTerms, patternWords } from '../pattern-words';
import './judges.css';

export interface ProposalProps<Match = Onlooker<Scrummy>> {
  readonly match: Match;
  readonly proposal: Proposal;
}

/** What the judges are asked to accept, and the pattern if the app knows it. `brief` leaves the question out. */
export function ProposalSummary({
  match,
  proposal: { play },
  brief,
}: ProposalProps & { readonly brief?: boolean }): JSX.Element {
  const receiver = match.name(play.to);
  const cards = cardsAfter(match.state, play);
  return (
    <>
      <CardStrip cards={cards.length} die={play.type === 'melded' && <Die value={play.roll} />}>
        {cards.map((card, at) => (
          <StripCard key={at} card={card} />
        ))}
      </CardStrip>
      <div class="scrummy-verdict" data-good>
        <h2>{titleOf(match.state, play)}</h2>
        <p class="scrummy-stake">
          {plural(
            { points: sum(cardsPlayed(play)) },
            { one: `${receiver} would take # point.`, other: `${receiver} would take # points.` },
          )}
        </p>
        {!brief && <p class="quiet">{questionFor(play)}</p>}
      </div>
    </>
  );
}

function cardsAfter(state: State, play: Play): readonly number[] {
  if (play.type === 'melded') return play.meld.cards;
  return play.order ?? [...(findTableMeld(state, play.id)?.meld.cards ?? []), ...play.cards];
}

function titleOf(state: State, play: Play): string {
  if (play.type === 'laid-off') {
    const laid = findTableMeld(state, play.id);
    return laid ? meldName(laid) : t({ message: 'Lay off', context: 'noun' });
  }
  return play.meld.pattern === 'invented' ? claimName(play.meld) : patternWords(play.meld.pattern).title;
}

function questionFor(play: Play): string {
  if (play.type === 'laid-off') return t`Added: ${{ cards: play.cards.join(' ') }}. Does the pattern still hold?`;
  const { meld, roll } = play;
  if (meld.pattern === 'invented') return t`Is it a pattern, and is it connected to the ${roll} that was rolled?`;
  const terms = patternTerms(meld.pattern);
  return [
    t`The app knows this pattern.`,
    patternWords(meld.pattern).meaning,
    terms && `(${terms})`,
    rollText(meld, roll),
  ]
    .filter(Boolean)
    .join(' ');
}

export function JudgeList({ match, proposal: { ballot } }: ProposalProps): JSX.Element {
  return (
    <div class="scrummy-judges">
      <h3 class="quiet">{plural({ judges: ballot.voters.length }, { one: 'The judge', other: 'The judges' })}</h3>
      <ul class="scrummy-judge-names" aria-label={t`Judges`} style={{ '--judges': ballot.voters.length }}>
        {ballot.voters.map((seat) => (
          <li key={seat}>
            <NameTag person={match.person(seat)} size={22} />
          </li>
        ))}
      </ul>
    </div>
  );
}
