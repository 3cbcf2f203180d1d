import type { MessageDescriptor } from '@lingui/core';
import { msg, plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import type { FinalScreenProps } from '../../../../game-kit/game-screens';
import { MatchScreen } from '../../../../game-kit/MatchScreen';
import { Button } from '../../../../ui/Button';
import { rich } from '../../../../ui/rich-text';
import { Spotlight } from '../../../../ui/Spotlight';
import type { Deck } from '../../dealer/cards';
import { availableCalls, challengers } from '../../rules/calls';
import { lapLimitReached } from '../../rules/laps';
import type { Answer, Scruples } from '../../rules/state';
import { ChallengeCall } from '../challenge/ChallengeCall';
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
  return (
    <MatchScreen subtitle={lapTitle(match.state)} actions={<ChallengeButtons match={match} answer={answer} />}>
      <Reveal match={match} view={match.view} answer={answer} />
      <OwnCards match={match} />
    </MatchScreen>
  );
}

/** The answer that wins the match is turned up like any other, before the result. */
export function finalScreen({ match, view, showResult }: FinalScreenProps<Scruples, Deck>): JSX.Element | null {
  const { stage, firstOut } = match.state;
  if (stage.name !== 'answer' || firstOut !== stage.asker) return null;
  return (
    <MatchScreen
      actions={
        <Button kind="primary" onClick={showResult}>
          {t`See the result`}
        </Button>
      }
    >
      <Reveal match={match} view={view} answer={stage} />
    </MatchScreen>
  );
}

interface RevealProps extends Omit<FinalScreenProps<Scruples, Deck>, 'showResult'> {
  readonly answer: Answer;
}

function Reveal({ match, view, answer }: RevealProps): JSX.Element {
  const { state, name } = match;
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
    <>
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
            <ReplyCard reply={view.answer.held} flip={match.lastStep?.events.some(({ type }) => type === 'answered')} />
          </p>
        </div>
      )}
      {view.dilemma && (
        <DilemmaCard dilemma={view.dilemma} kind="table" addition={view.answer?.reason && quoted(view.answer.reason)} />
      )}
      <Hands match={match} compact />
    </>
  );
}

/** Only the name is cut short where the caption does not fit. */
function Caption({ message }: { readonly message: MessageDescriptor }): JSX.Element {
  return (
    <span class="revealed-answer-caption quiet">
      {rich(message, { name: (name) => <span class="one-line">{name}</span> })}
    </span>
  );
}

function ChallengeButtons({ match, answer }: RevealedAnswerProps): JSX.Element {
  const { state, atTable } = match;
  const open = challengers(state).length > 0;
  const next = lapLimitReached(state) ? t`See who won` : t`Next: ${{ asker: match.name(state.table.turn) }} asks`;
  const onlyAnswererHere = match.localSeats.length === 1 && match.localSeats[0] === answer.seat;
  const mayCarryOn =
    answer.caller === null && (isOffered(match, 'carry-on') || (atTable && !(open && onlyAnswererHere)));
  const calls = match.localSeats
    .flatMap((seat) => availableCalls(state, seat, match.now()).map(({ id }) => ({ seat, id })))
    .filter(({ id }) => id === 'challenge' || !mayCarryOn);
  return (
    <>
      {!(atTable && open) && <p class="small">{challengeStatusText(answer, match)}</p>}
      <div class="row answer-buttons">
        {atTable && open && <ChallengeCall match={match} answer={answer} />}
        {!atTable &&
          calls.map(({ seat, id }) => (
            <Button key={id} kind={id === 'challenge' ? 'danger' : 'key'} onClick={() => match.call(seat, id)}>
              {callLabel(id)}
            </Button>
          ))}
        {mayCarryOn && (
          <Button
            kind="primary"
            onClick={() => (atTable ? match.tap({ type: 'answer-accepted' }) : play(match, { type: 'carry-on' }))}
          >
            {open ? t`Nobody challenges` : next}
          </Button>
        )}
      </div>
    </>
  );
}
