import type { MatchEdits, NightRecord } from './schemas';

/** Stands for the group of a phone that has never named, shared or joined one. It has no row. */
export const FIRST_GROUP = '';

/** Whether a group shows a match. One that has not been given a group yet shows in any. */
export function isInGroup({ edits }: { readonly edits?: MatchEdits }, group: string): boolean {
  return edits?.groups?.some(({ id, included }) => id === group && included) ?? true;
}

/** Of these groups, the one that shows the most of these matches. */
export function groupWithMost<Group extends { readonly id: string }>(
  groups: readonly Group[],
  matches: readonly { readonly edits?: MatchEdits }[],
): Group | undefined {
  const counts = groups.map(({ id }) => matches.filter((match) => isInGroup(match, id)).length);
  return groups[counts.indexOf(Math.max(...counts))];
}

/** The id under which a group's night is stored. Two groups that play on one date have a night each. */
export function nightIdIn(group: string, date: string): string {
  return group === FIRST_GROUP ? date : `${date}@${group}`;
}

/** One group's stored nights, with their dates as ids. */
export function nightsOfGroup(stored: readonly NightRecord[], group: string): NightRecord[] {
  return stored.flatMap((night) => {
    const [date = '', owner = FIRST_GROUP] = night.id.split('@');
    return owner === group ? [{ ...night, id: date }] : [];
  });
}

/** The reverse of `nightsOfGroup`. */
export function storedNights(nights: readonly NightRecord[], group: string): NightRecord[] {
  return nights.map((night) => ({ ...night, id: nightIdIn(group, night.id) }));
}
