import { t } from '@lingui/core/macro';
import type { Names, Onlooker } from '../../../game-kit/match-props';
import { teamName } from '../../../game-kit/titles/team-name';
import type { Person } from '../../../ui/person';
import { listOf } from '../../../ui/words';
import type { ScoreSheet, SheetTypes } from '../rules/sheet';
import { kindOf, type Side } from '../rules/sides';

/** A player, or a team of one, goes by their own name. */
export function sideName(sheet: ScoreSheet, { seats, seat }: Side, name: Names): string {
  if (seats.length === 1) return name(seat);
  return kindOf(sheet) === 'teams' ? teamName(sheet.options.teams[seat] ?? 0) : t`The table`;
}

/** "Ada and Cleo", without those who have left a side that plays on. */
export function memberNames({ table }: ScoreSheet, { seats, left }: Side, name: Names): string {
  return listOf(seats.filter((seat) => left || !table.left.includes(seat)).map(name));
}

/** A side as the screens show a person, in the colour of its first player. */
export function sidePerson({ state, person }: Pick<Onlooker<SheetTypes>, 'state' | 'person'>, side: Side): Person {
  const first = person(side.seat);
  if (side.seats.length === 1) return first;
  const team = state.options.teams[side.seat];
  const initials = team === undefined ? '∗' : String(team + 1);
  return { name: sideName(state, side, String), initials, colour: first.colour, bot: false };
}
