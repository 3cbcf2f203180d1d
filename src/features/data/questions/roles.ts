import { t } from '@lingui/core/macro';
import type { Answers, PlainRole, Role } from '../../../interchange/answers';
import type { ColumnOutline } from '../../../interchange/table/outline';

/** A table has one column of each of these, so giving one to a column takes it from another. */
const SINGLE_ROLES: readonly unknown[] = ['date', 'game', 'match', 'minutes', 'location'] satisfies PlainRole[];

export function roleLabels(): Record<PlainRole, string> {
  return {
    date: t`Date`,
    game: t`Game`,
    match: t`Match number`,
    player: t`One player`,
    players: t`Several players`,
    score: t`Score`,
    place: t`Place (1st, 2nd)`,
    winner: t({ message: 'Winner', context: 'a column of a table' }),
    team: t`Team`,
    minutes: t`Minutes`,
    location: t`Where it was`,
    note: t`Note`,
    detail: t`Tableside’s own`,
  };
}

/** The columns with the roles that people have given them, which the reader may not have seen yet. */
export function withAnsweredRoles(columns: readonly ColumnOutline[], answers: Answers): readonly ColumnOutline[] {
  const roles = answers.columns && new Map(Object.entries(answers.columns));
  return roles ? columns.map((column) => ({ ...column, role: roles.get(column.name) ?? null })) : columns;
}

export function hasRole(columns: readonly ColumnOutline[], role: PlainRole): boolean {
  return columns.some((column) => column.role === role);
}

export function namesPlayers(columns: readonly ColumnOutline[]): boolean {
  return columns.some(({ role }) => role === 'player' || role === 'players' || role instanceof Object);
}

/** The answers that give one column a role. Those that stood in for such a column are taken back. */
export function roleChange(columns: readonly ColumnOutline[], name: string, role: Role | null): Answers {
  const after = columns.map((column) => {
    if (column.name === name) return { ...column, role };
    return column.role === role && SINGLE_ROLES.includes(role) ? { ...column, role: null } : column;
  });
  return {
    columns: Object.fromEntries(after.flatMap((column) => (column.role ? [[column.name, column.role]] : []))),
    ...(role === 'game' && { game: undefined }),
    ...(role === 'date' && { date: undefined }),
    ...(namesPlayers(after) && { everyone: undefined }),
  };
}
