import { pushToGroup } from '../engine/lists';
import type { Seat } from '../engine/table';
import { editedResult } from '../records/edited-match';
import * as edits from '../records/edits';
import { isInGroup, nightsOfGroup, storedNights } from '../records/groups';
import type { MatchChange } from '../records/match-edits';
import type { Records } from '../records/merge';
import type { ResultRecord, StoredMatch } from '../records/schemas';
import { validParts } from '../records/unchecked';
import { splitResult } from '../records/upgrade';
import { readMatch, readNights } from './read-matches';
import type { Store } from './store';
import { write } from './write';

// Each of these is all or nothing, and rejects if storage fails; `troubleOf` tells why.

/** Puts back what an edit changed, by a later edit. */
export type Undo = () => Promise<unknown>;

async function edit(store: Store, matches: StoredMatch[], change: (known: Records) => Records): Promise<Undo> {
  const { internals } = store;
  const group = store.groups.currentId.peek();
  const nights = nightsOfGroup(internals.caches.nights.all.peek(), group);
  const known = { players: internals.caches.players.all.peek(), nights, matches };
  const save = (records: Records) =>
    write(internals, { ...records, nights: storedNights(records.nights ?? [], group) });
  const written = change(known);
  await save(written);
  return () => save(edits.undoing(known, written, internals.stamper));
}

async function editMatch(
  store: Store,
  id: string,
  change: (match: StoredMatch, known: Records) => MatchChange,
): Promise<Undo> {
  const { db, stamper, open } = store.internals;
  await store.flush();
  await open();
  const match = validParts(await readMatch(db, id));
  const night = editedResult(match)?.night;
  const sameNight = night ? await readNights(db, [night]) : [];
  const others = sameNight.filter((other) => other.id !== id && isInGroup(other, store.groups.currentId.peek()));
  return edit(store, [match, ...others], (known) => edits.changeMatch(known, id, change(match, known), stamper));
}

/** Changes a match's date, note or place of play, whether it counts, or whether its forfeit is paid. */
export function changeMatch(
  store: Store,
  id: string,
  change: Pick<MatchChange, 'date' | 'note' | 'location' | 'ignored' | 'paid'>,
): Promise<Undo> {
  return editMatch(store, id, () => change);
}

export function deleteMatch(store: Store, id: string): Promise<Undo> {
  return editMatch(store, id, () => ({ deleted: true }));
}

/** A match that is known by its result alone. */
export async function addResult(store: Store, result: ResultRecord): Promise<Undo> {
  const { id } = result;
  await store.flush();
  await write(store.internals, { matches: [splitResult(result)] });
  // Its twins were there first, and stay.
  return () => edit(store, [], () => edits.changeMatch({}, id, { deleted: true }, store.internals.stamper));
}

/** `before` is the result as it was shown. A seat of `after` that has moved carries the id that it had. */
export function correctResult(store: Store, before: ResultRecord, after: ResultRecord): Promise<Undo> {
  return editMatch(store, before.id, (_, known) => edits.correction(known, before, after));
}

/** Corrects many results, each of which stays in its night, by one edit with one undo. */
export async function correctResults(
  store: Store,
  corrections: readonly { readonly before: ResultRecord; readonly after: ResultRecord }[],
): Promise<Undo> {
  const { db, stamper, open } = store.internals;
  await store.flush();
  await open();
  const matches = await readNights(db, [...new Set(corrections.map(({ before }) => before.night))]);
  const byNight = new Map<string | undefined, StoredMatch[]>();
  for (const match of matches) pushToGroup(byNight, editedResult(match)?.night, match);
  return edit(store, matches, (known) => ({
    matches: corrections.flatMap(({ before, after }) => {
      const ofNight = { ...known, matches: byNight.get(before.night) };
      return edits.changeMatch(ofNight, before.id, edits.correction(ofNight, before, after), stamper).matches ?? [];
    }),
  }));
}

/** Puts a player, or with null a guest, into a seat of the result as it is shown. */
export function reseat(store: Store, result: ResultRecord, seat: Seat, player: string | null): Promise<Undo> {
  return editMatch(store, result.id, () => ({ seats: [{ id: result.seats[seat]?.id ?? String(seat), player }] }));
}

/** Says that one of a result's `twins` is a match of its own, so that both count. */
export function separateTwin(store: Store, twin: string): Promise<Undo> {
  return editMatch(store, twin, () => ({ twinOf: null }));
}

/** Makes one version of a diverged match the one that counts. The others are kept. */
export function chooseVersion(store: Store, id: string, index: number): Promise<Undo> {
  return editMatch(store, id, (match) => edits.versionChoice(match, index));
}

/** Every seat of one player becomes another's, also in matches that arrive later. */
export async function mergePlayers(store: Store, from: string, into: string): Promise<Undo> {
  await store.flush();
  return edit(store, [], (known) => edits.mergePlayers(known, from, into, store.internals.stamper));
}
