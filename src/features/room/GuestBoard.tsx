import type { ComponentChildren, JSX } from 'preact';
import { stillToVote } from '../../engine/ballot';
import type { Seat } from '../../engine/table';
import type { LoadedGame } from '../../game-kit/loaded-game';
import { MatchScreen } from '../../game-kit/MatchScreen';
import type { Onlooker } from '../../game-kit/match-props';
import { RefusalDialog } from '../../game-kit/RefusalDialog';
import { BallotActions } from '../../game-kit/SecretBallot';
import type { Guest } from '../../net/guest/guest';
import type { View } from '../../net/protocol/view';
import { Button } from '../../ui/Button';
import { useOwnTurn } from './own-turn';
import { ballotSidesOf } from './view-wording';

interface BoardScreenProps {
  readonly loaded: LoadedGame;
  readonly match: Onlooker;
  readonly actions?: ComponentChildren;
}

/** The public picture of a match with real cards. */
export function BoardScreen({ loaded, match, actions }: BoardScreenProps): JSX.Element {
  return (
    <MatchScreen subtitle={loaded.caption(loaded.ruleSet.referee.progress(match.state), match.name)} actions={actions}>
      <loaded.screens.Board match={match} />
    </MatchScreen>
  );
}

interface GuestBoardProps {
  readonly guest: Guest;
  readonly view: View;
  readonly loaded: LoadedGame;
  readonly seat: Seat;
}

/** A seat's own phone beside real cards: its own turn, or else the board with its voting chips and its calls. */
export function GuestBoard({ guest, view, loaded, seat }: GuestBoardProps): JSX.Element {
  const { screens, ruleSet } = loaded;
  const { match, mayEnter, refusal, closeRefusal } = useOwnTurn(guest, view, ruleSet, seat);
  const { ballot } = ruleSet.referee.turnStatus(match.state);
  const chips = ballot && stillToVote(ballot).includes(seat) && (
    <BallotActions ballot={ballot} match={match} sides={ballotSidesOf(loaded)} />
  );
  const offered = ruleSet.referee.calls?.(match.state, seat, match.now()) ?? [];
  const calls =
    offered.length > 0 &&
    offered.map(({ id }, at) => (
      <Button key={id} kind={at === 0 && !mayEnter ? 'primary' : 'outline'} onClick={() => match.call(seat, id)}>
        {screens.callLabel?.(id) ?? id}
      </Button>
    ));
  const board = <BoardScreen loaded={loaded} match={match} actions={chips || calls} />;
  return (
    <>
      {screens.Guest ? (
        <screens.Guest match={match} seat={seat} mayEnter={mayEnter} calls={calls} board={board} />
      ) : (
        board
      )}
      {refusal && (
        <RefusalDialog loaded={loaded} name={match.name} refusal={refusal} allow={null} onClose={closeRefusal} />
      )}
    </>
  );
}
