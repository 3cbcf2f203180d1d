import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { range } from '../../../../engine/lists';
import { MatchScreen } from '../../../../game-kit/MatchScreen';
import { type Flight, useFlights } from '../../../../ui/flights';
import { Hint } from '../../../../ui/Hint';
import { Spotlight } from '../../../../ui/Spotlight';
import { useStore } from '../../../../ui/services';
import type { Seen } from '../../dealer/entries';
import { settlementOf } from '../../rules/challenge';
import { type Challenge, isChallenge, isSpeech } from '../../rules/state';
import { verdictOf } from '../../rules/verdict';
import { Asker } from '../Asker';
import { Hands, placeOf } from '../Hands';
import { endOfSpeech, Trial } from '../Trial';
import { lapTitle } from '../wording';
import { ON_TABLE, STOCK, Stock } from './Cards';
import { noteSeen } from './choices';
import { Ask, Give, OwnCards } from './Hand';
import { isOffered, type Match, play } from './offers';
import { Question } from './Question';
import { Showdown } from './Showdown';
import { answerText } from './wording';

function flightsOf(seen: Seen): Flight[] {
  switch (seen.type) {
    case 'drew-dilemmas':
      return range(seen.count).map(() => ({ from: STOCK, to: placeOf(seen.seat) }));
    case 'drew-reply':
      return [{ from: STOCK, to: placeOf(seen.seat) }];
    case 'read':
      return [{ from: placeOf(seen.seat), to: ON_TABLE }];
    case 'handed':
      return [{ from: placeOf(seen.from), to: placeOf(seen.to) }];
    default:
      return [];
  }
}

export function Deck({ match }: { readonly match: Match }): JSX.Element {
  const { state, view, lastStep } = match;
  const { stage } = state;
  const store = useStore();
  useFlights(lastStep?.id, () => lastStep?.seen.flatMap(flightsOf) ?? []);
  const shown = [...view.hand, ...(view.dilemma ? [view.dilemma] : [])].map(({ id }) => id);
  useEffect(() => {
    if (shown.length > 0) void noteSeen(store, shown);
  }, [shown.join()]);

  // Someone has borrowed a shared phone for a look at their cards.
  if (view.held && match.localSeats.length > 1 && !isOffered(match, 'ask') && !isOffered(match, 'give')) {
    return (
      <MatchScreen>
        <OwnCards match={match} />
      </MatchScreen>
    );
  }
  if (isChallenge(stage)) return <DealtTrial match={match} challenge={stage} />;
  if (stage.name === 'question') return <Question match={match} question={stage} />;
  if (stage.name === 'answer') return <Showdown match={match} answer={stage} />;
  if (isOffered(match, 'ask')) return <Ask match={match} />;
  return (
    <MatchScreen subtitle={lapTitle(state)}>
      <Asker match={match}>
        <Stock count={view.stock} />
      </Asker>
      <Hands match={match} compact={view.held !== null} />
      {state.facts.predictions.length === 0 && (
        <Hint id="scruples:aim">Get the answer on your reply card to shed a dilemma. Shed all to win.</Hint>
      )}
      <OwnCards match={match} />
    </MatchScreen>
  );
}

function DealtTrial({ match, challenge }: { readonly match: Match; readonly challenge: Challenge }): JSX.Element {
  const { view, name } = match;
  const verdict = challenge.name === 'count' ? verdictOf(challenge) : null;
  if (verdict && isOffered(match, 'give')) return <Give match={match} loser={verdict.loser} />;
  if (verdict && view.choosing) {
    return (
      <MatchScreen title="Challenge">
        <Spotlight label={`Picking a dilemma for ${name(verdict.loser)}`} name={match.person(verdict.winner).name} />
        <Hands match={match} selected={verdict.loser} />
      </MatchScreen>
    );
  }
  const afterVote = verdict ? `${name(verdict.winner)} picks a card` : 'Done';
  const label = isSpeech(challenge) ? endOfSpeech(challenge, match) : afterVote;
  // A tie moves no card, so the table need not wait for the challenger's own phone.
  const closeTie =
    match.atTable && challenge.name === 'count' && !verdict ? () => match.tap(settlementOf(challenge)) : null;
  const run = isOffered(match, 'carry-on') ? () => play(match, { type: 'carry-on' }) : closeTie;
  return (
    <Trial
      match={match}
      challenge={challenge}
      usualVote="ballot"
      onward={run && { label, run }}
      evidence={
        view.answer && (
          <p class="trial-evidence panel small">
            <span class="quiet">{view.dilemma?.text}</span> <strong>{answerText(view.answer, name)}.</strong>
          </p>
        )
      }
    />
  );
}
