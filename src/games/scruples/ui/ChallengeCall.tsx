import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { othersFrom, present, type Seat } from '../../../engine/table';
import type { Playable } from '../../../game-kit/match-props';
import { Button } from '../../../ui/Button';
import { Chip } from '../../../ui/Chip';
import { Dialog } from '../../../ui/Dialog';
import { PersonPicker } from '../../../ui/PersonPicker';
import { challengeBy, challengers } from '../rules/calls';
import type { Answer, Scruples } from '../rules/state';
import { challengeStatusText } from './wording';
import './challenge.css';

interface ChallengeCallProps {
  readonly match: Playable<Scruples>;
  readonly answer: Answer;
  /** Offers those who may not challenge too, so that the refusal can be overruled. */
  readonly canOverrule?: boolean;
}

/** On the table phone: the button that starts a challenge, and the choice of challenger. */
export function ChallengeCall({ match, answer, canOverrule }: ChallengeCallProps): JSX.Element {
  const [choosing, setChoosing] = useState(false);
  const { state, name } = match;
  const { asker, seat: defendant, caller } = answer;
  const allowed = challengers(state);
  const challenge = (challenger: Seat): void => {
    setChoosing(false);
    match.tap(...challengeBy(state, answer, challenger, match.now()));
  };

  if (caller !== null) {
    return (
      <>
        <p role="status">{challengeStatusText(answer, match)}</p>
        <div class="row">
          {allowed.includes(asker) && (
            <Button onClick={() => challenge(asker)}>{t`${{ asker: name(asker) }} challenges`}</Button>
          )}
          <Button onClick={() => challenge(caller)}>{t`Go ahead, ${{ caller: name(caller) }}`}</Button>
        </div>
      </>
    );
  }

  const seats = [asker, ...othersFrom(state.table, asker)].filter(
    (seat) => seat !== defendant && present(state.table).includes(seat),
  );
  const note = (seat: Seat): string | undefined => {
    if (state.hands[seat] === 1) return t`Last card`;
    return seat === asker && allowed.includes(seat) ? t`Asker` : undefined;
  };
  return (
    <>
      <Button kind="outline" onClick={() => setChoosing(true)}>
        <span class="challenge-call">
          <Chip face="pitchfork" size={26} />
          {t`Challenge ${{ defendant: name(defendant) }}’s answer`}
        </span>
      </Button>
      {choosing && (
        <Dialog title={t`Who says that ${{ defendant: name(defendant) }} lied?`} onClose={() => setChoosing(false)}>
          <PersonPicker
            label={
              allowed.length === 0
                ? challengeStatusText(answer, match)
                : t`The asker has the first chance, then whoever calls first.`
            }
            seating={match}
            seats={seats}
            note={note}
            disabled={(seat) => !canOverrule && !allowed.includes(seat)}
            onPick={challenge}
          />
        </Dialog>
      )}
    </>
  );
}
