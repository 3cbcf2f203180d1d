import { t } from '@lingui/core/macro';
import { Frown, Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { toggled } from '../../../engine/lists';
import type { Seat } from '../../../engine/table';
import type { Onlooker } from '../../../game-kit/match-props';
import { Avatar, PersonName } from '../../../ui/Avatar';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { firstByScore } from '../rules/outcome';
import { hasScores } from '../rules/scores';
import type { ScoreSheet, SheetTypes } from '../rules/sheet';
import { isAgainstTheGame, kindOf, type Side } from '../rules/sides';
import { memberNames, sidePerson } from './side-names';
import './winner-choice.css';

interface WinnerChoiceProps {
  readonly match: Onlooker<SheetTypes>;
  /** Null for no result. */
  readonly onPick: (winners: Seat[] | null) => void;
}

export function winnerQuestion(sheet: ScoreSheet): string {
  if (isAgainstTheGame(sheet)) return t`Did you beat the game?`;
  return hasScores(sheet) ? t`Who wins the tie-break?` : t`Who won?`;
}

/** One tap names the winner, among those whom the scores do not rule out. Against the game, it says won or lost. */
export function WinnerChoice(props: WinnerChoiceProps): JSX.Element {
  return isAgainstTheGame(props.match.state) ? <WonOrLost {...props} /> : <PickSides {...props} />;
}

export function WinnerDialog({ onClose, ...props }: WinnerChoiceProps & { onClose(): void }): JSX.Element {
  return (
    <Dialog title={winnerQuestion(props.match.state)} onClose={onClose}>
      <WinnerChoice {...props} />
    </Dialog>
  );
}

function WonOrLost({ match: { state }, onPick }: WinnerChoiceProps): JSX.Element {
  const alone = kindOf(state) === 'solo';
  return (
    <>
      <div class="winner-sides" style={{ '--columns': 2 }}>
        <button type="button" class="winner-won" onClick={() => onPick([...state.table.order])}>
          <Trophy size={36} aria-hidden />
          {alone ? t`I won` : t`We won`}
        </button>
        <button type="button" onClick={() => onPick([])}>
          <Frown size={36} aria-hidden />
          {alone ? t`I lost` : t`We lost`}
        </button>
      </div>
      <Button kind="quiet" onClick={() => onPick(null)}>
        {hasScores(state) ? t`Neither: just keep the score` : t`Neither: just record that it was played`}
      </Button>
    </>
  );
}

function PickSides({ match, onPick }: WinnerChoiceProps): JSX.Element {
  // Null while one tap decides.
  const [several, setSeveral] = useState<readonly Seat[] | null>(null);
  const sides = firstByScore(match.state);
  const chosen = sides.filter(({ seat }) => several?.includes(seat));
  const pick = (winners: readonly Side[]): void => onPick(winners.flatMap(({ seats }) => seats));
  return (
    <>
      <div
        class="winner-sides"
        style={{ '--columns': sides.length > 6 ? 3 : 2 }}
        data-many={sides.length > 4 || undefined}
        data-others
      >
        {sides.map((side) => (
          <button
            key={side.seat}
            type="button"
            aria-pressed={several ? chosen.includes(side) : undefined}
            onClick={() => (several ? setSeveral(toggled(several, side.seat)) : pick([side]))}
          >
            <SideFace match={match} side={side} />
          </button>
        ))}
      </div>
      {several ? (
        <div class="row">
          <Button kind="outline" onClick={() => setSeveral(null)}>
            {t`Cancel`}
          </Button>
          <Button kind="primary" disabled={chosen.length === 0} onClick={() => pick(chosen)}>
            {t`They won`}
          </Button>
        </div>
      ) : (
        <div class="row winner-others">
          {sides.length > 2 && (
            <Button kind="outline" onClick={() => setSeveral([])}>
              {t`Several won`}
            </Button>
          )}
          {sides.length > 1 && !hasScores(match.state) && (
            <Button kind="outline" onClick={() => pick(sides)}>
              {t`A draw`}
            </Button>
          )}
        </div>
      )}
    </>
  );
}

/** A player's disc and name, or a team's name over its players'. */
export function SideFace({ match, side }: Pick<WinnerChoiceProps, 'match'> & { readonly side: Side }): JSX.Element {
  const person = sidePerson(match, side);
  return (
    <>
      <Avatar person={person} size={36} />
      <PersonName person={person} />{' '}
      {side.seats.length > 1 && <span class="winner-members">{memberNames(match.state, side, match.name)}</span>}
    </>
  );
}
