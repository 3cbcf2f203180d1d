import { plural, t } from '@lingui/core/macro';
import type { CommonReason, Refusal } from '../engine/result';
import type { Explanation, RefusalDetails } from './game-screens';
import type { LoadedGame } from './loaded-game';
import type { Names } from './match-props';

function commonRefusals({ player, number }: RefusalDetails): Record<CommonReason, Explanation> {
  return {
    'no-such-seat': { text: t`There is no such seat at this table.` },
    'no-such-event': notPossible(),
    'nothing-to-do': notPossible(),
    'has-left': { text: t`${player} has left the match.` },
    'table-full': {
      text: plural(
        { players: number },
        { one: 'This game is for # player at most.', other: 'This game is for # players at most.' },
      ),
    },
    'last-player': { text: t`The last player cannot leave. End the match instead.` },
    'match-over': { text: t`This match is over. Undo the last step to go on playing.` },
    'no-vote': { text: t`No vote is open.` },
    'votes-missing': { text: t`Not everyone has voted yet.` },
    'not-a-voter': { text: t`${player} has no vote this time.` },
    'already-voted': { text: t`${player} has already voted.` },
    'not-your-move': { text: t`It is not ${player}’s move.` },
    'not-your-seat': { text: t`Only the table phone can enter that.` },
    'too-late': { text: t`That came too late: play has moved on.` },
  };
}

function notPossible(): Explanation {
  return { text: t`That cannot be done right now.` };
}

/** A refusal in words. One read from an old log may have a reason that the rules no longer give. */
export function explain({ screens }: LoadedGame, refusal: Refusal, name: Names): Explanation {
  const { reason, seat, number = 1 } = refusal;
  const about = { player: seat === undefined ? t`That player` : name(seat), number };
  const all = new Map(Object.entries({ ...commonRefusals(about), ...screens.refusals(about) }));
  return all.get(reason) ?? notPossible();
}
