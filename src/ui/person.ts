import { range } from '../engine/lists';
import { onFirstUse } from '../engine/memoize';
import { PLAYER_COLOURS } from '../records/schemas';

/** Someone as the screens show them. */
export interface Person {
  readonly name: string;
  readonly initials: string;
  readonly colour: number;
  readonly bot: boolean;
}

/** Stands in for a seat that does not exist. */
export const NOBODY: Person = { name: '?', initials: '?', colour: 0, bot: false };

/** For fills that carry dark text, such as an avatar. */
export function fillOf(person: Pick<Person, 'colour'>): string {
  return `var(--player-${person.colour % PLAYER_COLOURS})`;
}

/** For lines and text on the ground, in either theme. */
export function inkOf(person: Pick<Person, 'colour'>): string {
  return `var(--player-${person.colour % PLAYER_COLOURS}-ink)`;
}

const segmenter = onFirstUse(() => new Intl.Segmenter());

/** Whole characters as people see them, so that an emoji or an accent is never cut in half. */
export function characters(text: string): string[] {
  return Array.from(segmenter().segment(text), ({ segment }) => segment);
}

function initialsOf(name: string, long: boolean): string {
  const [first = [], second = []] = name.trim().split(/\s+/, 2).map(characters);
  const next = second[0]?.toLocaleUpperCase() ?? first[1] ?? '';
  return (first[0] ?? '?').toLocaleUpperCase() + (long ? next : '');
}

interface Looks {
  readonly name: string;
  /** Taken from the name, unless given. */
  readonly initials?: string | undefined;
  readonly colour?: number | undefined;
  readonly bot?: boolean;
}

/** Makes a group easy to tell apart: two letters where one is shared, and no colour twice while any is free. */
export function peopleFrom(group: readonly Looks[]): Person[] {
  const short = group.map(({ name, initials }) => initials ?? initialsOf(name, false));
  const wanted = group.map(({ colour }) => colour);
  const free = range(PLAYER_COLOURS).filter((colour) => !wanted.includes(colour));
  return group.map(({ name, initials, colour, bot = false }, index) => {
    const shared = short.some((initial, other) => other !== index && initial === short[index]);
    const own = colour !== undefined && wanted.indexOf(colour) === index;
    return {
      name,
      bot,
      initials: initials ?? initialsOf(name, shared),
      colour: own ? colour : (free.shift() ?? colour ?? index),
    };
  });
}
