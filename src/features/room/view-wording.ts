import type { LoadedGame } from '../../game-kit/loaded-game';
import { type Seating, seatingOf } from '../../game-kit/match-props';
import { describePublicChange } from '../../game-kit/step-wording';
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
