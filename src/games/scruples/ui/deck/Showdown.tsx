import type { JSX } from 'preact';
import { MatchScreen } from '../../../../game-kit/MatchScreen';
import { Button } from '../../../../ui/Button';
import { Spotlight } from '../../../../ui/Spotlight';
import { callsOf, challengers } from '../../rules/calls';
import { lapsAreUp } from '../../rules/laps';
import type { Answer } from '../../rules/state';

import { ChallengeCall } from '../ChallengeCall';
import { Hands } from '../Hands';
import { callLabel, lapTitle, openAnswer, scoreText } from '../wording';
import { DilemmaCard, ReplyCard, Stock } from './Cards';
import { OwnCards } from './Hand';
import { isOffered, type Match, play } from './offers';

interface ShowdownProps {
  readonly match: Match;
  readonly answer: Answer;
}

/** The reply card is turned up, and the answer is open to a challenge. */
export function Showdown({ match, answer }: ShowdownProps): JSX.Element {
  const { state, view, name } = match;
  const { asker, seat, matched } = answer;
  const cards = scoreText(state.hands[asker] ?? 0);
  return (
    <MatchScreen subtitle={lapTitle(state)} actions={<Calls match={match} answer={answer} />}>
      <Spotlight
        label={`${name(asker)} ${matched ? 'has' : 'draws, and still has'} ${cards}`}
        name={matched ? 'A match!' : 'A miss'}
      >
        <Stock count={view.stock} />
      </Spotlight>
      {view.answer && (
        <div class="showdown">
          <p>
            <Caption name={name(seat)} verb="said" /> <ReplyCard reply={view.answer.reply} />
          </p>
          <b aria-hidden="true">{matched ? '=' : '≠'}</b>
          <p>
            <Caption name={name(asker)} verb="held" />{' '}
            <ReplyCard reply={view.answer.held} flip={match.lastStep?.seen.some(({ type }) => type === 'replied')} />
          </p>
        </div>
      )}
      {view.answer?.reason && <p dir="auto">“{view.answer.reason}”</p>}
      {view.dilemma && <DilemmaCard dilemma={view.dilemma} />}
      <Hands match={match} compact />
      <OwnCards match={match} />
    </MatchScreen>
  );
}

function Caption({ name, verb }: { readonly name: string; readonly verb: string }): JSX.Element {
  return (
    <span class="showdown-caption small quiet">
      <span class="one-line">{name}</span> {verb}
    </span>
  );
}

function Calls({ match, answer }: ShowdownProps): JSX.Element {
  const { state, atTable } = match;
  const open = challengers(state).length > 0;
  const next = lapsAreUp(state) ? 'See who won' : `Next: ${match.name(state.table.turn)} asks`;
  const calls = match.localSeats.flatMap((seat) => callsOf(state, seat, match.now()).map(({ id }) => ({ seat, id })));
  return (
    <>
      {atTable && open ? <ChallengeCall match={match} answer={answer} /> : <p>{openAnswer(answer, match)}</p>}
      {!atTable && calls.length > 0 && (
        <div class="row">
          {calls.map(({ seat, id }) => (
            <Button key={id} kind={id === 'challenge' ? 'danger' : 'key'} onClick={() => match.call(seat, id)}>
              {callLabel(id)}
            </Button>
          ))}
        </div>
      )}
      {answer.caller === null && (atTable || isOffered(match, 'carry-on')) && (
        <Button
          kind="primary"
          onClick={() => (atTable ? match.tap({ type: 'answer-accepted' }) : play(match, { type: 'carry-on' }))}
        >
          {open ? 'Nobody challenges' : next}
        </Button>
      )}
    </>
  );
}
