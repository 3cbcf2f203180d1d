import * as v from 'valibot';
import type { MatchEntry, Row } from '../../../interchange/backup/format';
import { titleKey } from '../../../records/names';
import { ResultSchema } from '../../../records/schemas';
import { isDamaged } from '../backup/damage';
import { bothNotes } from './notes';
import { type Seats, seatsOf } from './people';

/** How a file's copy of a match stands to the phone's. */
export type Relation = 'same' | 'behind' | 'further' | 'diverged';

/** Equal as JSON, whatever the order of the keys. */
export function sameJson(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other) || sorted(one) === sorted(other);
}

function sorted(json: unknown): string {
  return JSON.stringify(json, (_, value: unknown) =>
    value instanceof Object && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)))
      : value,
  );
}

/** Who scored what counts only among the same players: some are merged or named without the match being another. */
export function sameScores(one: Row | undefined, other: Row | undefined): boolean {
  const alike = (tell: (seat: Seats[number]) => string): boolean =>
    sameJson(seatsOf(one?.seats).map(tell).sort(), seatsOf(other?.seats).map(tell).sort());
  const samePlayers = alike(({ player }) => `${player}`);
  return alike(({ player, score, winner }) => `${samePlayers && player} ${score} ${winner}`);
}

export function relate(file: MatchEntry, phone: MatchEntry): Relation {
  if (isDamaged(file) || isDamaged(phone)) {
    const bare = ({ record, lines = [], result }: MatchEntry): unknown => [
      { ...record, id: 0, sitters: 0 },
      lines,
      seatsOf(result?.seats).length,
    ];
    const alike = isDamaged(file) === isDamaged(phone) && sameJson(bare(file), bare(phone));
    return alike && sameScores(file.result, phone.result) ? 'same' : 'diverged';
  }
  if (!file.record || !phone.record) {
    // A result alone says nothing against a match that is still open, but must not be lost to it.
    if (!sameScores(file.result, phone.result)) return 'diverged';
    return file.record ? 'further' : 'same';
  }
  const [theirs, ours] = [file.lines ?? [], phone.lines ?? []];
  if (!theirs.every((line, number) => number >= ours.length || sameJson(line, ours[number]))) return 'diverged';
  if (theirs.length === ours.length) return 'same';
  return theirs.length > ours.length ? 'further' : 'behind';
}

/** One copy of a match, with what only the other knows: who a guest was, a note, a forfeit that has been paid. */
export function enriched(kept: MatchEntry, other: MatchEntry): MatchEntry {
  const named = (row: Row, from: Row | undefined, field: 'seats' | 'sitters'): Row => {
    const [own, theirs] = [seatsOf(row[field]), seatsOf(from?.[field])];
    const seats = own.map((seat, at) => {
      const player = theirs[at]?.player;
      const isGuest = seat.player === null && !seat.bot && seat.name === undefined;
      return isGuest && player && !own.some((each) => each.player === player) ? { ...seat, player } : seat;
    });
    return seats.length > 0 ? { ...row, [field]: seats } : row;
  };
  const record = kept.record && named(kept.record, other.record, 'sitters');
  let result = kept.result && named(kept.result, other.result, 'seats');
  if (v.is(ResultSchema, result) && v.is(ResultSchema, other.result)) {
    const { note, forfeit } = other.result;
    if (note) result = { ...result, note: bothNotes(result.note ?? '', note) };
    if (forfeit?.paid && result.forfeit instanceof Object)
      result = { ...result, forfeit: { ...result.forfeit, paid: true } };
  }
  return { ...kept, ...(record && { record }), ...(result && { result }) };
}

/** The file's longer match, with what History has changed on the phone's: its date, who played, and whether it counts. */
export function continued(file: MatchEntry, phone: MatchEntry): MatchEntry {
  if (!v.is(ResultSchema, phone.result)) return enriched(file, phone);
  const { night, at, status, seats } = phone.result;
  // A result that has no log may have had its seats put in another order.
  const sameOrder =
    phone.record || seatsOf(file.result?.seats).every(({ score }, seat) => score === seats[seat]?.score);
  const seated = (row: Row, field: 'seats' | 'sitters'): Row => ({
    ...row,
    [field]: seatsOf(row[field]).map((sitter, seat) =>
      sameOrder && seats[seat] ? { ...sitter, player: seats[seat].player } : sitter,
    ),
  });
  const { record, result } = file;
  const edited = {
    ...file,
    ...(record && { record: seated(record, 'sitters') }),
    ...(result && { result: { ...seated(result, 'seats'), night, at, ...(status === 'ignored' && { status }) } }),
  };
  return enriched(enriched(edited, file), phone);
}

/** Equal for two results that tell of the same match under different ids. */
export function fingerprint(result: Row): string {
  const seats = seatsOf(result.seats).map(({ player, score }) => `${player} ${score}`);
  return `${result.night} ${titleKey(String(result.title))} ${seats.sort().join()}`;
}
