import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { stillToVote } from '../../engine/ballot';
import type { LoadedGame } from '../../game-kit/loaded-game';
import { MatchScreen } from '../../game-kit/MatchScreen';
import type { Playable } from '../../game-kit/match-props';
import { BallotActions, type BallotSides } from '../../game-kit/SecretBallot';
import { Button } from '../../ui/Button';

function yesOrNo(): BallotSides {
  return { yes: { face: 'yes', label: t`Yes` }, no: { face: 'no', label: t`No` } };
}

/** A match with real cards: the game's board, with this seat's voting chips and calls, such as a challenge. */
export function GuestBoard({ loaded, match }: { readonly loaded: LoadedGame; readonly match: Playable }): JSX.Element {
  const { screens, ruleSet } = loaded;
  const { state, localSeats } = match;
  const { ballot } = ruleSet.referee.turnStatus(state);
  const chips = ballot && stillToVote(ballot).some((seat) => localSeats.includes(seat)) && (
    <BallotActions ballot={ballot} match={match} sides={screens.ballotSides?.() ?? yesOrNo()} />
  );
  const calls = localSeats.flatMap((seat) =>
    (ruleSet.referee.calls?.(state, seat, match.now()) ?? []).map(({ id }, at) => (
      <Button key={id} kind={at === 0 ? 'primary' : 'outline'} onClick={() => match.call(seat, id)}>
        {screens.callLabel?.(id) ?? id}
      </Button>
    )),
  );
  return (
    <MatchScreen
      subtitle={loaded.caption(ruleSet.referee.progress(state), match.name)}
      actions={chips || (calls.length > 0 && calls)}
    >
      <screens.Board match={match} />
    </MatchScreen>
  );
}
