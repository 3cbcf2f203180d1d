import { range } from '../engine/lists';
import { onFirstUse } from '../engine/memoize';
import { PLAYER_COLOURS } from '../records/schemas';

/** Someone as the screens show them. */
export interface Person {
  readonly name: string;
  readonly initials: string;
  readonly colour: number;
  readonly bot: boolean;
  /** A bot's face, which is shown in place of initials. */
  readonly face?: string;
  /** The start of the name, where someone else's starts the same way. It gives way first if the name must be cut. */
  readonly sharedStart?: string;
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
  // Firefox has had it only since version 125.
  if (!Intl.Segmenter) return [...text];
  return Array.from(segmenter().segment(text), ({ segment }) => segment);
}

function initialsOf(name: string, long: boolean): string {
  const [first = [], second = []] = name.trim().split(/\s+/, 2).map(characters);
  const next = second[0]?.toLocaleUpperCase() ?? first[1] ?? '';
  return (first[0] ?? '?').toLocaleUpperCase() + (long ? next : '');
}

/** Names that share fewer letters than this differ within what is left of them when they are cut. */
const ALIKE_LETTERS = 4;
const SHORT_NAME = 7;

/** The longest start that another name has too, back to the start of a word if one is near. */
function sharedStartOf(name: string, others: readonly string[]): string {
  const alike = others.filter((other) => other !== name && other.startsWith(name.slice(0, ALIKE_LETTERS)));
  if (alike.length === 0 || name.length <= SHORT_NAME) return '';
  const letters = characters(name);
  const differsAt = (other: readonly string[]): number => letters.findIndex((letter, at) => letter !== other[at]);
  // A name that is the whole start of another keeps its last letter in view.
  const shared = Math.max(
    ...alike.map(characters).map((other) => (differsAt(other) + letters.length) % letters.length),
  );
  const word = letters.lastIndexOf(' ', shared - 1) + 1;
  return letters.slice(0, word > 0 && shared - word <= 2 ? word : shared).join('');
}

interface Looks {
  readonly name: string;
  /** Taken from the name, unless given. */
  readonly initials?: string | undefined;
  readonly colour?: number | undefined;
  readonly bot?: boolean;
  readonly face?: string;
}

/** Makes a group easy to tell apart: two letters where one is shared, and no colour twice while any is free. */
export function peopleFrom(group: readonly Looks[]): Person[] {
  const short = group.map(({ name, initials }) => initials ?? initialsOf(name, false));
  const names = group.map(({ name }) => name);
  const wanted = group.map(({ colour }) => colour);
  const free = range(PLAYER_COLOURS).filter((colour) => !wanted.includes(colour));
  return group.map(({ name, initials, colour, bot = false, face }, index) => {
    const shared = short.some((initial, other) => other !== index && initial === short[index]);
    const own = colour !== undefined && wanted.indexOf(colour) === index;
    // "Player 2" is short enough for all but the most crowded tables.
    const sharedStart = initials && group.length <= PLAYER_COLOURS ? '' : sharedStartOf(name, names);
    return {
      ...(sharedStart && { sharedStart }),
      ...(face && { face }),
      name,
      bot,
      initials: initials ?? initialsOf(name, shared),
      colour: own ? colour : (free.shift() ?? colour ?? index),
    };
  });
}
