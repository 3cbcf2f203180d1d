import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isPresent, othersFrom, present, type Seat } from '../../../../engine/table';
import type { Playable } from '../../../../game-kit/match-props';
import { Button } from '../../../../ui/Button';
import { Chip } from '../../../../ui/Chip';
import { challengeBy, challengers, speakingClock } from '../../rules/calls';
import type { ScruplesEvent } from '../../rules/events';
import type { Answer, Scruples } from '../../rules/state';
import { PickPlayer } from '../PickPlayer';
import { challengeStatusText } from '../wording';
import './challenge.css';

interface AnswerProps {
  readonly match: Playable<Scruples>;
  readonly answer: Answer;
}

interface ChallengeCallProps extends AnswerProps {
  /** Offers those who may not challenge too, so that the refusal can be overruled. */
  readonly canOverrule?: boolean;
}

function startChallenge({ match, answer }: AnswerProps, challenger: Seat): void {
  match.tap(...challengeBy(match.state, answer, challenger, match.now()));
}

/** On a table phone that is held: the button that starts a challenge, and the choice of challenger. */
export function ChallengeCall(props: ChallengeCallProps): JSX.Element {
  const [choosing, setChoosing] = useState(false);
  return (
    <>
      <ChallengeButton {...props} onChoose={() => setChoosing(true)} />
      {choosing && <PickChallenger {...props} onClose={() => setChoosing(false)} />}
    </>
  );
}

/** Once someone has called from their own phone, the only choice is between them and the asker. */
export function ChallengeButton(props: AnswerProps & { readonly onChoose: () => void }): JSX.Element {
  const { match, answer, onChoose } = props;
  const { state, name } = match;
  const { asker, seat: defendant, caller } = answer;
  if (caller === null) {
    return (
      <Button kind="outline" onClick={onChoose}>
        <span class="challenge-call">
          <Chip face="pitchfork" size={26} />
          <span>{t`Challenge ${{ defendant: name(defendant) }}’s answer`}</span>
        </span>
      </Button>
    );
  }
  return (
    <div class="challenge-called">
      <p class="small" role="status">
        {challengeStatusText(answer, match)}
      </p>
      <div class="row">
        {challengers(state).includes(asker) && (
          <Button onClick={() => startChallenge(props, asker)}>{t`${{ asker: name(asker) }} challenges`}</Button>
        )}
        <Button onClick={() => startChallenge(props, caller)}>{t`Go ahead, ${{ caller: name(caller) }}`}</Button>
      </div>
    </div>
  );
}

export function PickChallenger(props: ChallengeCallProps & { readonly onClose: () => void }): JSX.Element {
  const { match, answer, canOverrule, onClose } = props;
  const { state, name } = match;
  const { asker, seat: defendant } = answer;
  const allowed = challengers(state);
  const note = (seat: Seat): string | undefined => {
    if (state.hands[seat] === 1) return t`Last card`;
    if (seat === answer.caller) return t`Wants to challenge`;
    return seat === asker && allowed.includes(seat) ? t`Asker` : undefined;
  };
  return (
    <PickPlayer
      match={match}
      title={t`Who says that ${{ defendant: name(defendant) }} lied?`}
      explanation={
        allowed.length === 0
          ? challengeStatusText(answer, match)
          : t`The asker has the first chance, then whoever calls first.`
      }
      seats={[asker, ...othersFrom(state.table, asker)].filter(
        (seat) => seat !== defendant && isPresent(state.table, seat),
      )}
      facing={asker}
      note={note}
      disabled={(seat) => !canOverrule && !allowed.includes(seat)}
      onPick={(seat) => {
        onClose();
        startChallenge(props, seat);
      }}
      onClose={onClose}
    />
  );
}

interface PickPartiesProps extends Pick<AnswerProps, 'match'> {
  /** Played in the same step, before the challenge. */
  readonly first?: readonly ScruplesEvent[];
  /** The challenger, if that is already known. */
  readonly by?: Seat;
  readonly onClose: () => void;
}

/** Starts a challenge of an answer that was not entered on the phone: who challenges, then whom. */
export function PickParties({ match, first = [], by, onClose }: PickPartiesProps): JSX.Element {
  const [challenger, setChallenger] = useState(by ?? null);
  function pick(seat: Seat): void {
    if (challenger === null) {
      setChallenger(seat);
      return;
    }
    const clock = speakingClock(match.state, match.now());
    onClose();
    match.tap(...first, { type: 'challenged', challenger, defendant: seat, clock, catchingUp: true });
  }
  return (
    <PickPlayer
      match={match}
      title={challenger === null ? t`Who challenges?` : t`Who does ${{ challenger: match.name(challenger) }} say lied?`}
      explanation={t`A player with one card can neither challenge nor be challenged.`}
      seats={present(match.state.table)}
      facing={challenger}
      disabled={(seat) => seat === challenger}
      onPick={pick}
      onClose={onClose}
    />
  );
}
