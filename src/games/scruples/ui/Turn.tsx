import { Pencil } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Seat } from '../../../engine/table';
import { MatchScreen } from '../../../game-kit/MatchScreen';
import type { TableMatch } from '../../../game-kit/match-props';
import { Button } from '../../../ui/Button';
import { Hint } from '../../../ui/Hint';
import { lapsAreUp } from '../rules/laps';
import type { Scruples } from '../rules/state';
import { Asker } from './Asker';
import { ChallengeCall } from './ChallengeCall';
import { Hands } from './Hands';
import { lapTitle } from './wording';

interface TurnProps {
  readonly match: TableMatch<Scruples>;
  readonly asked: Seat | null;
}

/** Tap who was asked, then how it went. */
export function Turn({ match, asked }: TurnProps): JSX.Element {
  const { state } = match;
  const { stage, table, hands, facts } = state;
  const catchUp = (): void => match.setDraft({ catchUp: { hands, fifths: facts.fifths, turn: table.turn } });
  const over = lapsAreUp(state);
  const pick = (seat: Seat): void =>
    over || seat === table.turn || seat === asked ? catchUp() : match.setDraft({ asked: seat });
  return (
    <MatchScreen
      subtitle={lapTitle(state)}
      actions={
        <>
          {stage.name === 'answer' && <ChallengeCall match={match} answer={stage} canOverrule />}
          {over ? (
            <Button kind="primary" onClick={() => match.tap({ type: 'answer-accepted' })}>
              Nobody challenges
            </Button>
          ) : (
            <Outcomes match={match} asked={asked} />
          )}
        </>
      }
    >
      <Asker match={match}>
        <Button kind="quiet" Icon={Pencil} onClick={catchUp}>
          Catch up
        </Button>
      </Asker>
      <Hands match={match} selected={asked} onPick={pick} />
      <TurnHint match={match} />
    </MatchScreen>
  );
}

function Outcomes({ match, asked }: TurnProps): JSX.Element {
  const { stage, table } = match.state;
  const asker = table.turn;
  const question = asked === null ? null : { asker, seat: asked };
  const answer = (matched: boolean) => (): void => {
    if (question) match.tap({ type: 'answered', ...question, matched });
  };
  return (
    <>
      <p>
        {asked === null ? (
          `Tap who ${match.name(asker)} asks${stage.name === 'question' ? ' instead' : ''}.`
        ) : (
          <>
            Did <strong>{match.name(asked)}’s</strong> answer match the reply card?
          </>
        )}
      </p>
      <div class="row">
        <Button kind="primary" disabled={!question} onClick={answer(true)}>
          Match
        </Button>
        <Button disabled={!question} onClick={answer(false)}>
          Miss
        </Button>
        <Button disabled={!question} onClick={() => question && match.tap({ type: 'pleaded', ...question })}>
          Fifth
        </Button>
      </div>
    </>
  );
}

function TurnHint({ match }: Pick<TurnProps, 'match'>): JSX.Element | null {
  const { stage, facts, lap } = match.state;
  if (stage.name === 'question') {
    return <Hint id="scruples:fifth">The same dilemma now goes to someone else, who must answer.</Hint>;
  }
  if (stage.name === 'answer' && lap <= 2) {
    return stage.matched ? (
      <Hint id="scruples:match">It matched: {match.name(stage.asker)} discards both cards and draws only a reply.</Hint>
    ) : (
      <Hint id="scruples:miss">It missed: {match.name(stage.asker)} discards both cards and draws one of each.</Hint>
    );
  }
  if (facts.predictions.length > 0) return null;
  return <Hint id="scruples:ask">Read a dilemma to whoever is likeliest to answer as your reply card says.</Hint>;
}
