import { plural, t } from '@lingui/core/macro';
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
import { rollText } from './meld/wording';
import { claimName, patternTerms, patternWords } from './pattern-words';

import './scrummy.css';

export function ballotSides(): BallotSides {
  return {
    yes: { face: 'yes', label: t`Convinced` },
    no: { face: 'no', label: t`Not convinced` },
  };
}

interface ProposalProps<Match> {
  readonly match: Match;
  readonly proposal: Proposal;
}

/** What the judges are asked to accept, and the pattern if the app knows it. */
export function ProposalSummary({ match, proposal: { play } }: ProposalProps<Onlooker<Scrummy>>): JSX.Element {
  const receiver = match.name(play.to);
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
        <h2>{claim && (claim.pattern === 'invented' ? claimName(claim) : patternWords(claim.pattern).title)}</h2>
        <p>
          {plural(
            { points: sum(cardsPlayed(play)) },
            { one: `${receiver} would take # point.`, other: `${receiver} would take # points.` },
          )}
        </p>
        <p class="small quiet">{questionFor(play)}</p>
      </div>
    </>
  );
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

/** The judges decide aloud and one tap records it, or they vote in secret. */
export function Judges({ match, proposal }: ProposalProps<Playable<Scrummy>>): JSX.Element {
  const { play, ballot } = proposal;
  const [chosenSecret, setSecret] = useState(false);
  const isPerson = (seat: number): boolean => !match.person(seat).bot;
  const maySpeak = match.atTable && (ballot.voters.length === 0 || stillToVote(ballot).some(isPerson));
  const begun = ballot.cast.some(isPerson);
  const secret = chosenSecret || !maySpeak || begun;
  const rule = (accepted: boolean): boolean => match.tap({ type: 'ruled', accepted });
  const title = { title: t`Does it count?`, subtitle: t`${{ player: match.name(play.seat) }} asks the judges` };
  if (ballot.voters.length > 0 && !ballot.voters.some(isPerson)) {
    return (
      <MatchScreen {...title}>
        <ProposalSummary match={match} proposal={proposal} />
        <p class="quiet">{t`The judges are all bots. They accept patterns that the app knows, and abstain on the rest.`}</p>
      </MatchScreen>
    );
  }
  const spoken = (
    <div class="row">
      <Button Icon={X} onClick={() => rule(false)}>
        {t`Rejected`}
      </Button>
      <Button kind={secret ? 'key' : 'primary'} Icon={Check} onClick={() => rule(true)}>
        {t`Accepted`}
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
            <BallotActions ballot={ballot} match={match} sides={ballotSides()} />
            {maySpeak && !stillToVote(ballot).some((seat) => match.localSeats.includes(seat)) && spoken}
          </>
        ) : (
          <>
            <Button kind="outline" Icon={VenetianMask} onClick={() => setSecret(true)}>
              {t`Secret ballot`}
            </Button>
            {spoken}
          </>
        )
      }
    >
      <ProposalSummary match={match} proposal={proposal} />
      {secret ? (
        <BallotProgress ballot={ballot} match={match} />
      ) : (
        <section class="stack">
          <h2>{plural({ judges: ballot.voters.length }, { one: 'The judge', other: 'The judges' })}</h2>
          <ul class="scrummy-judges" aria-label={t`Judges`}>
            {ballot.voters.map((seat) => (
              <li key={seat}>
                <NameTag person={match.person(seat)} />
              </li>
            ))}
          </ul>
          <p class="small quiet">
            {t`A single “no” rejects it. ${{ receiver: match.name(play.to) }} would get the cards, and so has no vote.`}
          </p>
        </section>
      )}
    </MatchScreen>
  );
}
