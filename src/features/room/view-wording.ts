import { t } from '@lingui/core/macro';
import type { LoadedGame } from '../../game-kit/loaded-game';
import { type Seating, seatingOf } from '../../game-kit/match-props';
import type { BallotSides } from '../../game-kit/SecretBallot';
import { describePublicChange } from '../../game-kit/step-wording';
import type { GuestAction } from '../../net/protocol/messages';
import type { View } from '../../net/protocol/view';
import { peopleIn } from '../../ui/people';

/** The people as the table phone shows them, with unnamed seats and bots named in this phone's language. */
export function seatingFrom(lineup: View['lineup']): Seating {
  const people = peopleIn(
    lineup.map(({ name, bot }) => ({ player: null, name, bot })),
    () => undefined,
  );
  return seatingOf(people.map((person, seat) => ({ ...person, colour: lineup[seat]?.colour ?? person.colour })));
}

/** What just happened, as the table phone says it beside Undo. */
export function lastChangeText(loaded: LoadedGame, { lastChange, state, lineup }: View): string {
  if (!lastChange) return '';
  const before = { ...state, ...lastChange.before };
  return describePublicChange(loaded, { ...lastChange, before }, seatingFrom(lineup).name);
}

export function takenBackText({ takenBack }: View): string | null {
  if (takenBack === null) return null;
  return takenBack === 'vote' ? t`The table phone undid your vote` : t`The table phone undid what you entered`;
}

export function ballotSidesOf({ screens }: LoadedGame): BallotSides {
  return screens.ballotSides?.() ?? { yes: { face: 'yes', label: t`Yes` }, no: { face: 'no', label: t`No` } };
}

/** What will count once the table phone is reached. */
export function waitingText(loaded: LoadedGame, view: View, action: GuestAction): string {
  const tap = tapText(loaded, view, action);
  return tap ? t`Waiting to send: ${tap}` : t`Your tap is waiting to be sent.`;
}

function tapText(loaded: LoadedGame, { state, lineup }: View, action: GuestAction): string | undefined {
  switch (action.kind) {
    case 'vote':
      return action.vote === 'abstain' ? undefined : ballotSidesOf(loaded)[action.vote].label;
    case 'call':
      return loaded.screens.callLabel?.(action.id);
    case 'move':
      return undefined;
    case 'own-tap': {
      // What the table phone has yet to decide, such as a roll, must not be told as if it were known.
      const isDecided = (event: { type: string }): boolean =>
        loaded.ruleSet.referee.ownTurn?.played?.(state, event, { random: () => 0, now: 0 }).includes(event) ?? true;
      const entries = action.events.filter(isDecided).map((event) => ({ event }));
      return describePublicChange(loaded, { kind: 'played', before: state, entries }, seatingFrom(lineup).name);
    }
  }
}
