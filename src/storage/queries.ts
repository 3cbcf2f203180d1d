import { computed, type ReadonlySignal } from '@preact/signals';
import { editedSitters, fitsItsLog, identified, shownResult } from '../records/edited-match';
import { awaitsChoice, otherLogsOf } from '../records/edits';
import { isInGroup } from '../records/groups';
import { versionsOf } from '../records/merge';
import {
  FactsSchema,
  MatchEditsSchema,
  type ResultRecord,
  type Sitter,
  type StoredMatch,
  validRows,
} from '../records/schemas';
import { validParts } from '../records/unchecked';
import { hasLog } from '../records/versions';
import { liveQuery, whileWatched } from './live-query';
import { readMatch, readParts } from './read-matches';
import type { Store } from './store';

/** Whether a match has a log to open, and not only a result. */
export async function isLogged({ internals }: Store, id: string): Promise<boolean> {
  if (internals.unsaved.peek().get(id)?.record) return true;
  await internals.open();
  return (await internals.db.rows('matches').get(id)) !== undefined;
}

/** What a game's own statistics need, by match. Facts go by seat, so a match whose seats were changed has none. */
export async function readFacts({ internals }: Store, game: string): Promise<Map<string, unknown>> {
  const { db, unsaved } = internals;
  await internals.open();
  const [rows, edits] = await Promise.all([
    db.rows('facts').where('game').equals(game).toArray(),
    db.rows('edits').toArray(),
  ]);
  const facts = new Map(validRows(FactsSchema, rows).map((row) => [row.id, row.facts]));
  const corrected = validRows(MatchEditsSchema, edits).filter(
    ({ id, scores, title }) => facts.has(id) && (scores || title),
  );
  const ids = corrected.map(({ id }) => id);
  for (const match of await readParts(db, ids, ['result', 'edits']))
    if (!fitsItsLog(validParts(match))) facts.delete(match.id);
  for (const [id, match] of unsaved.peek()) if (match.facts?.game === game) facts.set(id, match.facts.facts);
  return facts;
}

/** The results, edits and facts of these matches, without their logs. Null until they are read. */
export function followMatches(
  { internals }: Store,
  ids: readonly string[],
): ReadonlySignal<readonly StoredMatch[] | null> {
  const watched = whileWatched(
    liveQuery(internals, {
      tables: ['results', 'edits', 'facts'],
      read: async () => (await readParts(internals.db, [...ids], ['result', 'edits', 'facts'])).map(validParts),
    }),
  );
  return computed(() => watched.value.answer.value);
}

/** One of the ways that a match went. */
export interface DivergedVersion {
  /** What `chooseVersion` takes. The version that counts for now has 0. */
  readonly index: number;
  readonly game: string;
  readonly title: string;
  readonly sitters: readonly Sitter[];
  /** Null while it is still being played. */
  readonly result: ResultRecord | null;
  /** When it was last played or, once finished, when it ended. */
  readonly at: number;
  /** How many lines its log has; 0 for a result alone. */
  readonly lines: number;
}

export interface DivergedMatch {
  readonly id: string;
  readonly versions: readonly DivergedVersion[];
  /** Whether someone has chosen the one that counts. */
  readonly decided: boolean;
}

/** The matches, open or finished, whose logs went different ways. */
export function followDivergedMatches({ internals, players, groups }: Store): ReadonlySignal<readonly DivergedMatch[]> {
  const { db } = internals;
  const watched = whileWatched(
    liveQuery<StoredMatch[]>(internals, {
      tables: ['others', 'edits', 'results'],
      async read() {
        const ids = (await db.rows('others').toCollection().primaryKeys()).map(String);
        const parts = (await readParts(db, ids, ['others', 'edits'])).map(validParts);
        const diverged = parts.filter((match) => otherLogsOf(match).length > 0);
        return Promise.all(diverged.map(async ({ id }) => validParts(await readMatch(db, id))));
      },
    }),
  );
  return computed(() =>
    (watched.value.answer.value ?? [])
      .filter((match) => isInGroup(match, groups.currentId.value))
      .map((match) => ({
        id: match.id,
        decided: !awaitsChoice(match),
        versions: versionsOf(match).flatMap((version, index) => {
          const { record, bookmark, lines = [] } = version;
          const result = shownResult({ ...match, result: version.result }, players.identify.value) ?? null;
          const sitters =
            result?.seats ?? identified(editedSitters(record?.sitters ?? [], match.edits), players.identify.value);
          const at = bookmark?.at ?? (version.result?.at ?? 0) + (result?.minutes ?? 0) * 60_000;
          const [game, title] = [result?.game ?? record?.game ?? '', (result ?? bookmark)?.title ?? ''];
          return index === 0 || hasLog(version)
            ? [{ index, game, title, sitters, result, at, lines: lines.length }]
            : [];
        }),
      })),
  );
}
