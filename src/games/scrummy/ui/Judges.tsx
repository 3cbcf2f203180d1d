import { Check, VenetianMask, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { stillToVote } from '../../../engine/ballot';
import { sum } from '../../../engine/lists';
import { MatchScreen } from '../../../game-kit/MatchScreen';
import type { Onlooker, Playable } from '../../../game-kit/match-props';
import { BallotActions, BallotProgress, type BallotSides } from '../../../game-kit/SecretBallot';
import { NameTag } from '../../../ui/Avatar';
import { Button } from '../../../ui/Button';
import { Die } from '../../../ui/Die';
import { NumberCard } from '../../../ui/NumberCard';
import { cardsPlayed, type Play } from '../rules/events';
import type { Scrummy } from '../rules/referee';
import { findTableMeld, type Proposal } from '../rules/state';
import { cardWidth } from './meld/keys';
import { claimName, patternMeaning, patternTerms, patternTitle } from './pattern-words';
import { pointsText, rollLink } from './wording';
import './scrummy.css';

export const SIDES: BallotSides = {
  yes: { face: 'yes', label: 'Convinced' },
  no: { face: 'no', label: 'Not convinced' },
};

interface CaseProps<Match> {
  readonly match: Match;
  readonly proposal: Proposal;
}

/** What the judges are asked to accept, with the app's proof if it has one. */
export function Case({ match, proposal: { play } }: CaseProps<Onlooker<Scrummy>>): JSX.Element {
  const claim = play.type === 'melded' ? play.meld : findTableMeld(match.state, play.id)?.meld;
  const cards = play.type === 'melded' ? play.meld.cards : (play.order ?? [...(claim?.cards ?? []), ...play.cards]);
  return (
    <>
      <div class="scrummy-strip">
        {cards.map((card, at) => (
          <NumberCard key={at} value={card} width={cardWidth(cards.length)} />
        ))}
        {play.type === 'melded' && <Die value={play.roll} size={56} />}
      </div>
      <div class="scrummy-verdict" data-good>
        <h2>{claim && (claim.pattern === 'invented' ? claimName(claim) : patternTitle(claim.pattern))}</h2>
        <p>
          {match.name(play.to)} would take {pointsText(sum(cardsPlayed(play)))}.
        </p>
        <p class="small quiet">{argument(play)}</p>
      </div>
    </>
  );
}

function argument(play: Play): string {
  if (play.type === 'laid-off') return `New in it: ${play.cards.join(' ')}. Does the pattern still hold?`;
  const { meld, roll } = play;
  if (meld.pattern === 'invented') return `Is it a pattern, and has it to do with the ${roll} that was rolled?`;
  const terms = patternTerms(meld.pattern);
  return `The app can prove it. ${patternMeaning(meld.pattern)}${terms ? ` (${terms})` : ''}. ${rollLink(meld, roll)}`;
}

/** The judges speak up and one tap records it, or they vote in secret. */
export function Judges({ match, proposal }: CaseProps<Playable<Scrummy>>): JSX.Element {
  const { play, ballot } = proposal;
  const [chosenSecret, setSecret] = useState(false);
  const isPerson = (seat: number): boolean => !match.person(seat).bot;
  const maySpeak = match.atTable && (ballot.voters.length === 0 || stillToVote(ballot).some(isPerson));
  const begun = ballot.cast.some(isPerson);
  const secret = chosenSecret || !maySpeak || begun;
  const rule = (accepted: boolean): boolean => match.tap({ type: 'ruled', accepted });
  const title = { title: 'Does it count?', subtitle: `Ron Rules · ${match.name(play.seat)} asks` };
  if (ballot.voters.length > 0 && !ballot.voters.some(isPerson)) {
    return (
      <MatchScreen {...title}>
        <Case match={match} proposal={proposal} />
        <p class="quiet">The judges are all bots. They accept what the app can prove, and abstain on the rest.</p>
      </MatchScreen>
    );
  }
  const spoken = (
    <div class="row">
      <Button Icon={X} onClick={() => rule(false)}>
        Rejected
      </Button>
      <Button kind={secret ? 'key' : 'primary'} Icon={Check} onClick={() => rule(true)}>
        Accepted
      </Button>
    </div>
  );
  return (
    <MatchScreen
      {...title}
      onClose={chosenSecret && !begun ? () => setSecret(false) : undefined}
      actions={
        secret ? (
          <>
            <BallotActions ballot={ballot} match={match} sides={SIDES} />
            {maySpeak && !stillToVote(ballot).some((seat) => match.localSeats.includes(seat)) && spoken}
          </>
        ) : (
          <>
            <Button kind="outline" Icon={VenetianMask} onClick={() => setSecret(true)}>
              Secret ballot
            </Button>
            {spoken}
          </>
        )
      }
    >
      <Case match={match} proposal={proposal} />
      {secret ? (
        <BallotProgress ballot={ballot} match={match} />
      ) : (
        <section class="stack">
          <h2>{ballot.voters.length === 1 ? 'The judge' : 'The judges'}</h2>
          <ul class="scrummy-judges" aria-label="Judges">
            {ballot.voters.map((seat) => (
              <li key={seat}>
                <NameTag person={match.person(seat)} />
              </li>
            ))}
          </ul>
          <p class="small quiet">
            A single “no” rejects it. {match.name(play.to)} would get the cards, and so has no say.
          </p>
        </section>
      )}
    </MatchScreen>
  );
}
