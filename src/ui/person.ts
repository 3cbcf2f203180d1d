import { range } from '../engine/lists';
import { onFirstUse } from './on-first-use';

export const PLAYER_COLOURS = 12;

/** Someone as the screens show them. */
export interface Person {
  readonly name: string;
  readonly initials: string;
  readonly colour: number;
  readonly bot: boolean;
}

export const NOBODY: Person = { name: 'Nobody', initials: '?', colour: 0, bot: false };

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
  const numbered = /^(?:Player|Bot) (\d+)$/.exec(name)?.[1];
  if (numbered) return numbered;
  const [first = [], second = []] = name.trim().split(/\s+/, 2).map(characters);
  const next = second[0]?.toLocaleUpperCase() ?? first[1] ?? '';
  return (first[0] ?? '?').toLocaleUpperCase() + (long ? next : '');
}

/** Makes a group easy to tell apart: two letters where one is shared, and no colour twice while any is free. */
export function peopleFrom(group: readonly { name: string; colour?: number | undefined; bot?: boolean }[]): Person[] {
  const short = group.map(({ name }) => initialsOf(name, false));
  const wanted = group.map(({ colour }) => colour);
  const free = range(PLAYER_COLOURS).filter((colour) => !wanted.includes(colour));
  return group.map(({ name, colour, bot = false }, index) => {
    const shared = short.some((initial, other) => other !== index && initial === short[index]);
    const own = colour !== undefined && wanted.indexOf(colour) === index;
    return { name, bot, initials: initialsOf(name, shared), colour: own ? colour : (free.shift() ?? colour ?? index) };
  });
}
