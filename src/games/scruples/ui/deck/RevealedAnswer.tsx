import type { MessageDescriptor } from '@lingui/core';
import { msg, plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { MatchScreen } from '../../../../game-kit/MatchScreen';
import { Button } from '../../../../ui/Button';
import { rich } from '../../../../ui/rich-text';
import { Spotlight } from '../../../../ui/Spotlight';
import { availableCalls, challengers } from '../../rules/calls';
import { lapLimitReached } from '../../rules/laps';
import type { Answer } from '../../rules/state';
import { ChallengeCall } from '../ChallengeCall';
import { Hands } from '../Hands';
import { callLabel, challengeStatusText, guessLabel, lapTitle } from '../wording';
import { DilemmaCard, ReplyCard, Stock } from './Cards';
import { OwnCards } from './Hand';
import { type DealtMatch, isOffered, play } from './moves';
import { quoted } from './wording';

interface RevealedAnswerProps {
  readonly match: DealtMatch;
  readonly answer: Answer;
}

/** The reply card is turned up, and the answer is open to a challenge. */
export function RevealedAnswer({ match, answer }: RevealedAnswerProps): JSX.Element {
  const { state, view, name } = match;
  const { matched } = answer;
  const [asker, player] = [name(answer.asker), name(answer.seat)];
  const cards = state.hands[answer.asker] ?? 0;
  const cardsLeft = matched
    ? plural(cards, {
        0: `${asker} has no cards left`,
        one: `${asker} has # card left`,
        other: `${asker} has # cards left`,
      })
    : plural(cards, {
        one: `${asker} draws, and still has # card left`,
        other: `${asker} draws, and still has # cards left`,
      });
  return (
    <MatchScreen subtitle={lapTitle(state)} actions={<ChallengeButtons match={match} answer={answer} />}>
      <Spotlight label={cardsLeft} name={guessLabel(matched)}>
        <Stock count={view.stock} />
      </Spotlight>
      {view.answer && (
        <div class="revealed-answer">
          <p>
            <Caption message={msg`<name>${player}</name> said`} /> <ReplyCard reply={view.answer.reply} />
          </p>
          <b aria-hidden="true">{matched ? '=' : '≠'}</b>
          <p>
            <Caption message={msg`<name>${asker}</name> guessed`} />{' '}
            <ReplyCard reply={view.answer.held} flip={match.lastStep?.seen.some(({ type }) => type === 'replied')} />
          </p>
        </div>
      )}
      {view.answer?.reason && <p dir="auto">{quoted(view.answer.reason)}</p>}
      {view.dilemma && <DilemmaCard dilemma={view.dilemma} />}
      <Hands match={match} compact />
      <OwnCards match={match} />
    </MatchScreen>
  );
}

/** Only the name is cut short where the caption does not fit. */
function Caption({ message }: { readonly message: MessageDescriptor }): JSX.Element {
  return (
    <span class="revealed-answer-caption small quiet">
      {rich(message, { name: (name) => <span class="one-line">{name}</span> })}
    </span>
  );
}

function ChallengeButtons({ match, answer }: RevealedAnswerProps): JSX.Element {
  const { state, atTable } = match;
  const open = challengers(state).length > 0;
  const next = lapLimitReached(state) ? t`See who won` : t`Next: ${{ asker: match.name(state.table.turn) }} asks`;
  const calls = match.localSeats.flatMap((seat) =>
    availableCalls(state, seat, match.now()).map(({ id }) => ({ seat, id })),
  );
  return (
    <>
      {atTable && open ? <ChallengeCall match={match} answer={answer} /> : <p>{challengeStatusText(answer, match)}</p>}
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
          {open ? t`Nobody challenges` : next}
        </Button>
      )}
    </>
  );
}
