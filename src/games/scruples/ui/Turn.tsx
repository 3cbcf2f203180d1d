import { msg, t } from '@lingui/core/macro';
import { Pencil } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import type { Seat } from '../../../engine/table';
import { MatchScreen } from '../../../game-kit/MatchScreen';
import type { TableMatch } from '../../../game-kit/match-props';
import { Button } from '../../../ui/Button';
import { Hint } from '../../../ui/Hint';
import { rich } from '../../../ui/rich-text';
import { lapLimitReached } from '../rules/laps';
import type { Scruples } from '../rules/state';
import { Asker } from './Asker';
import { ChallengeCall } from './challenge/ChallengeCall';
import { NOTHING_ENTERED, pickAsked } from './draft';
import { Hands } from './Hands';
import { guessLabel, lapTitle } from './wording';
import './turn.css';

export interface TurnProps {
  readonly match: TableMatch<Scruples>;
  readonly asked: Seat | null;
}

/** A turn beside real cards takes two taps: who was asked, then whether the asker guessed right. */
export function Turn({ match, asked }: TurnProps): JSX.Element {
  const { state } = match;
  const { stage, table } = state;
  const over = lapLimitReached(state);
  const pick = (seat: Seat): void =>
    over || seat === table.turn || seat === asked ? openCatchUp(match, seat) : pickAsked(match, seat);
  return (
    <MatchScreen
      subtitle={lapTitle(state)}
      actions={
        <>
          {stage.name === 'answer' && <ChallengeCall match={match} answer={stage} canOverrule />}
          {over ? <NobodyChallenges match={match} /> : <QuestionButtons match={match} asked={asked} />}
        </>
      }
    >
      <Asker match={match}>
        <CatchUpButton match={match} />
      </Asker>
      <Hands match={match} selected={asked} onPick={pick} />
      <TurnHint match={match} />
    </MatchScreen>
  );
}

/** What to tap next, and how the question went. */
export function QuestionButtons({ match, asked }: TurnProps): JSX.Element {
  return (
    <>
      <p class="turn-prompt">
        <Prompt match={match} asked={asked} />
      </p>
      <div class="row turn-outcomes">
        <OutcomeButtons match={match} asked={asked} />
      </div>
    </>
  );
}

export function openCatchUp(match: TableMatch<Scruples>, picked: Seat): void {
  match.setDraft({ catchUp: { ...NOTHING_ENTERED, picked } });
}

export function CatchUpButton({ match }: Pick<TurnProps, 'match'>): JSX.Element {
  return (
    <Button kind="quiet" Icon={Pencil} onClick={() => openCatchUp(match, match.state.table.turn)}>
      {t`Catch up`}
    </Button>
  );
}

export function NobodyChallenges({ match }: Pick<TurnProps, 'match'>): JSX.Element {
  return (
    <Button kind="primary" onClick={() => match.tap({ type: 'answer-accepted' })}>
      {t`Nobody challenges`}
    </Button>
  );
}

export function OutcomeButtons({ match, asked }: TurnProps): JSX.Element {
  const question = asked === null ? null : { asker: match.state.table.turn, seat: asked };
  const answer = (matched: boolean) => (): void => {
    if (question) match.tap({ type: 'answered', ...question, matched });
  };
  return (
    <>
      <Button kind="primary" disabled={!question} onClick={answer(true)}>
        {guessLabel(true)}
      </Button>
      <Button disabled={!question} onClick={answer(false)}>
        {guessLabel(false)}
      </Button>
      <Button disabled={!question} onClick={() => question && match.tap({ type: 'pleaded', ...question })}>
        {t`Pleaded the Fifth`}
      </Button>
    </>
  );
}

export function Prompt({ match, asked }: TurnProps): ComponentChildren {
  const { stage, table } = match.state;
  const asker = match.name(table.turn);
  if (asked === null && !match.atTable)
    return stage.name === 'question' ? t`Tap who you ask instead.` : t`Tap who you ask.`;
  if (asked === null) return stage.name === 'question' ? t`Tap who ${asker} asks instead.` : t`Tap who ${asker} asks.`;
  const player = match.name(asked);
  return rich(msg`Did <strong>${player}</strong> give the answer on the reply card?`);
}

export function TurnHint({ match }: Pick<TurnProps, 'match'>): JSX.Element | null {
  const { stage, facts, lap } = match.state;
  if (stage.name === 'question') {
    return <Hint id="scruples:fifth">{t`The same dilemma now goes to someone else, who must answer.`}</Hint>;
  }
  // A call from another phone needs the hint's room.
  if (stage.name === 'answer' && stage.caller === null && lap <= 2) {
    const asker = match.name(stage.asker);
    return stage.matched ? (
      <Hint id="scruples:match">{t`Right guess: ${asker} discards both cards and draws only a reply card.`}</Hint>
    ) : (
      <Hint id="scruples:miss">{t`Wrong guess: ${asker} discards both cards and draws one of each.`}</Hint>
    );
  }
  if (facts.predictions.length > 0) return null;
  return <Hint id="scruples:ask">{t`Read a dilemma to whoever is likeliest to answer as your reply card says.`}</Hint>;
}
