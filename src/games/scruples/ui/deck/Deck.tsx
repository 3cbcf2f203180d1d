import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { range } from '../../../../engine/lists';
import { MatchScreen } from '../../../../game-kit/MatchScreen';
import { type Flight, useFlights } from '../../../../ui/flights';
import { Hint } from '../../../../ui/Hint';
import { Spotlight } from '../../../../ui/Spotlight';
import { useStore } from '../../../../ui/services';
import type { Seen } from '../../dealer/schemas';
import { settlementOf } from '../../rules/challenge';
import { type Challenge, isChallenge, isSpeech } from '../../rules/state';
import { verdictOf } from '../../rules/verdict';
import { Asker } from '../Asker';
import { ChallengeScreen, endSpeechLabel } from '../challenge/ChallengeScreen';
import { flightTargetOf, Hands } from '../Hands';
import { lapTitle } from '../wording';
import { DilemmaCard, ON_TABLE, STOCK, Stock } from './Cards';
import { rememberSeen } from './choices';
import { ChooseCardToGive, ChooseDilemma, OwnCards } from './Hand';
import { type DealtMatch, isOffered, play } from './moves';
import { Question } from './Question';
import { RevealedAnswer } from './RevealedAnswer';
import { answerText } from './wording';

function flightsOf(seen: Seen): Flight[] {
  switch (seen.type) {
    case 'drew-dilemmas':
      return range(seen.count).map(() => ({ from: STOCK, to: flightTargetOf(seen.seat) }));
    case 'drew-reply':
      return [{ from: STOCK, to: flightTargetOf(seen.seat) }];
    case 'read':
      return [{ from: flightTargetOf(seen.seat), to: ON_TABLE }];
    case 'handed':
      return [{ from: flightTargetOf(seen.from), to: flightTargetOf(seen.to) }];
    default:
      return [];
  }
}

export function Deck({ match }: { readonly match: DealtMatch }): JSX.Element {
  const { state, view, lastStep } = match;
  const { stage } = state;
  const store = useStore();
  useFlights(lastStep?.id, () => lastStep?.seen.flatMap(flightsOf) ?? []);
  const shown = [...view.hand, ...(view.dilemma ? [view.dilemma] : [])].map(({ id }) => id);
  useEffect(() => {
    if (shown.length > 0) void rememberSeen(store, shown);
  }, [shown.join()]);

  // Someone has borrowed a shared phone for a look at their cards.
  if (view.held && match.localSeats.length > 1 && !isOffered(match, 'ask') && !isOffered(match, 'give')) {
    return (
      <MatchScreen>
        <OwnCards match={match} />
      </MatchScreen>
    );
  }
  if (isChallenge(stage)) return <DeckChallenge match={match} challenge={stage} />;
  if (stage.name === 'question') return <Question match={match} question={stage} />;
  if (stage.name === 'answer') return <RevealedAnswer match={match} answer={stage} />;
  if (isOffered(match, 'ask')) return <ChooseDilemma match={match} />;
  return (
    <MatchScreen subtitle={lapTitle(state)}>
      <Asker match={match}>
        <Stock count={view.stock} />
      </Asker>
      <Hands match={match} compact={view.held !== null} />
      {state.facts.predictions.length === 0 && (
        <Hint id="scruples:aim">
          {t`Get the answer on your reply card, and hold one dilemma fewer. An empty hand wins.`}
        </Hint>
      )}
      <OwnCards match={match} />
    </MatchScreen>
  );
}

function DeckChallenge({
  match,
  challenge,
}: {
  readonly match: DealtMatch;
  readonly challenge: Challenge;
}): JSX.Element {
  const { view, name } = match;
  const verdict = challenge.name === 'count' ? verdictOf(challenge) : null;
  if (verdict && isOffered(match, 'give')) return <ChooseCardToGive match={match} loser={verdict.loser} />;
  if (verdict && view.choosing) {
    return (
      <MatchScreen title={t`Challenge`}>
        <Spotlight
          label={t`One dilemma goes to ${{ loser: name(verdict.loser) }}`}
          name={t`${{ winner: name(verdict.winner) }} picks it`}
        />
        <Hands match={match} selected={verdict.loser} />
      </MatchScreen>
    );
  }
  const afterVote = verdict ? t`${{ winner: name(verdict.winner) }} picks a card` : t`Done`;
  const label = isSpeech(challenge) ? endSpeechLabel(challenge, match) : afterVote;
  // A tie moves no card, so the table need not wait for the challenger's own phone.
  const closeTie =
    match.atTable && challenge.name === 'count' && !verdict ? () => match.tap(settlementOf(challenge)) : null;
  const run = isOffered(match, 'carry-on') ? () => play(match, { type: 'carry-on' }) : closeTie;
  return (
    <ChallengeScreen
      match={match}
      challenge={challenge}
      defaultMethod="ballot"
      next={run && { label, run }}
      evidence={
        view.dilemma &&
        view.answer && <DilemmaCard dilemma={view.dilemma} kind="table" addition={answerText(view.answer, name)} />
      }
    />
  );
}
