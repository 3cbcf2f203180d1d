import { nameKey } from '../../../engine/text';
import { edited, mergeFields } from '../../../records/fields';
import { mergeLists } from '../../../records/merge-rows';
import { identify } from '../../../records/people';
import type { Player, ResultRecord } from '../../../records/schemas';
import type { Stamper } from '../../../records/stamp';

/** Someone from another phone whose row this phone lacks. */
export interface Newcomer {
  readonly player: Player;
  /** The id of this phone's player of that name, whom they are taken for. Null if there is none. */
  readonly sameName: string | null;
}

/** By a newcomer's id: the id of the player on this phone who they are, or null for someone new. */
export type Answers = ReadonlyMap<string, string | null>;

/** `own` and `theirs` are all the rows, aliases too. */
export function newcomersIn(own: readonly Player[], theirs: readonly Player[]): Newcomer[] {
  const ownIds = new Set(own.map(({ id }) => id));
  const [ownPerson, theirPerson] = [identify(own), identify(theirs)];
  const together = identify(mergeLists(own, theirs, mergeFields));
  const met = new Set(theirs.filter(({ id }) => ownIds.has(id)).map(({ id }) => theirPerson(id)));
  return theirs
    .filter(({ id, deleted }) => theirPerson(id) === id && !deleted && !met.has(id))
    .map((player) => {
      const same = own.find(({ id }) => together(id) === together(player.id));
      return { player, sameName: same ? ownPerson(same.id) : null };
    });
}

export function answerFor({ player, sameName }: Newcomer, answers: Answers): string | null {
  const answer = answers.get(player.id);
  return answer === undefined ? sameName : answer;
}

/**
 * The rows to write beside `theirs`, so that everyone is who `answers` says. Where two names become one person,
 * `keeping` says whose name is shown.
 */
export function rowsForAnswers(
  own: readonly Player[],
  theirs: readonly Player[],
  answers: Answers,
  keeping: 'own-names' | 'their-names',
  stamper: Stamper,
): Player[] {
  const [ownPerson, theirPerson] = [identify(own), identify(theirs)];
  const changes = new Map<Player, Partial<Player>>();
  const change = (row: Player, fields: Partial<Player>): unknown =>
    changes.set(row, { ...changes.get(row), ...fields });
  const changed = newcomersIn(own, theirs).filter((newcomer) => answerFor(newcomer, answers) !== newcomer.sameName);

  for (const { player, sameName } of changed) {
    const names = new Set(theirs.filter(({ id }) => theirPerson(id) === player.id).map(({ name }) => nameKey(name)));
    const rows = own.filter(({ id, name }) => ownPerson(id) === sameName && names.has(nameKey(name)));
    // Rows that were one person only by their name must stay one.
    for (const row of rows)
      change(row, { namesake: true, ...(sameName && row.id !== sameName && { mergedInto: sameName }) });
  }
  for (const newcomer of changed) {
    const chosen = own.find(({ id }) => id === answerFor(newcomer, answers));
    if (chosen && keeping === 'own-names') change(newcomer.player, { mergedInto: chosen.id });
    else if (chosen) change(chosen, { mergedInto: newcomer.player.id });
  }
  return [...changes].map(([row, fields]) => edited(row, { ...row, ...fields }, stamper));
}

/** The ids of the people in some results, those who played last first. */
export function playersIn(results: readonly ResultRecord[]): string[] {
  return [...new Set(results.toReversed().flatMap(({ seats }) => seats.flatMap(({ player }) => player ?? [])))];
}

/** How many of the people in `theirs` played in these results of this phone's. */
export function countInCommon(
  own: readonly Player[],
  theirs: readonly Player[],
  results: readonly ResultRecord[],
): number {
  const together = identify(mergeLists(own, theirs, mergeFields));
  const played = new Set(playersIn(results).map(together));
  return new Set(theirs.map(({ id }) => together(id)).filter((id) => played.has(id))).size;
}
