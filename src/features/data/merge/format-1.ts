import { pushToGroup } from '../../../engine/lists';
import type { Backup } from '../../../interchange/backup/format';
import { editedResult, editedSitters } from '../../../records/edited-match';
import type { MatchEdits, ResultRecord, Sitter, SmallTable, StoredMatch } from '../../../records/schemas';
import { twinKey } from '../../../records/twins';
import { damagedParts, type UncheckedMatch, type UncheckedRow, validParts } from '../../../records/unchecked';
import { covers, hasLog } from '../../../records/versions';
import type { Identity } from './people';
import type { Phone } from './phone';

// A backup of format 1 has no stamps, and nor has what the phone changed before its upgrade. Where nothing tells which
// of the two is later, the phone's stays.

function sittersOf(match: StoredMatch): readonly (Sitter & { readonly name?: string })[] {
  return editedResult(match)?.seats ?? editedSitters(match.record?.sitters ?? [], match.edits);
}

/** A result with no log may have had its seats put in another order. */
function sameSeats(file: StoredMatch, phone: StoredMatch): boolean {
  const scores = (match: StoredMatch): string | undefined =>
    editedResult(match)
      ?.seats.map(({ score }) => score)
      .join();
  return (file.record !== undefined && phone.record !== undefined) || scores(file) === scores(phone);
}

/** Merging in format 1 left no alias. A player whom the phone lacks is taken for whoever has their seat here. */
export function mergedInFormat1(phone: Phone, backup: Backup): Map<string, Identity> {
  const known = new Set(phone.players.map(({ id }) => id));
  const merged = new Map<string, Identity>();
  for (const match of backup.format === 1 ? backup.matches : []) {
    const ours = phone.matches.get(match.id);
    const theirs = ours && validParts(match);
    if (!ours || !theirs || !sameSeats(theirs, ours)) continue;
    const own = sittersOf(ours);
    for (const [seat, { player }] of sittersOf(theirs).entries()) {
      const id = own[seat]?.player;
      if (player && id && !known.has(player) && known.has(id))
        merged.set(player, { kind: 'player', id: phone.identify(id) });
    }
  }
  return merged;
}

/** The backup's row, with the phone's own name and the like. Notes and dilemmas are left to merge. */
export function format1Row(table: SmallTable, row: UncheckedRow, stored: UncheckedRow): UncheckedRow {
  if (table === 'players') return stored;
  return { ...row, name: stored.name || row.name, ...(table === 'packs' && { updatedAt: stored.updatedAt }) };
}

/** What the backup's copy adds: a log that went further or another way, a guest's name, a note, a paid forfeit. */
export function format1Match(file: StoredMatch, stored: UncheckedMatch): StoredMatch {
  const { id, result } = file;
  const phone = validParts(stored);
  const shown = editedResult(phone);
  const isAhead = damagedParts(stored, phone).length > 0 || (hasLog(file) ? !covers(phone, file) : !shown);
  const [theirs, ours] = sameSeats(file, phone) ? [sittersOf(file), sittersOf(phone)] : [[], []];
  const seats = ours.flatMap(({ player, bot, name }, seat) => {
    const other = theirs[seat]?.player;
    if (player) return isAhead && other !== player ? [{ id: String(seat), player }] : [];
    const isUnnamed = !bot && name === undefined && !ours.some((each) => each.player === other);
    return !isAhead && isUnnamed && other ? [{ id: String(seat), player: other }] : [];
  });
  const { note, paid } = file.edits ?? {};
  const redated = shown && isAhead && shown.at !== (result?.at ?? file.record?.startedAt);
  const changes: Omit<MatchEdits, 'id'> = {
    ...(shown ? { ...(note && { note }), ...(paid && { paid }) } : file.edits),
    ...(redated && { date: { night: shown.night, at: shown.at } }),
    ...(seats.length > 0 && { seats }),
  };
  const edits = Object.keys(changes).length > 0 ? { id, ...changes } : undefined;
  if (!isAhead) return { id, edits };
  return { ...file, edits, result: result && { ...result, sources: shown?.sources ?? result.sources } };
}

/** A new match that equals one which both have is a real repeat of it. The function gives it that one's sources too. */
export function format1Repeats(phone: Phone, backup: Backup): (match: UncheckedMatch) => UncheckedMatch {
  const shared = new Map<string, string[]>();
  const resultOf = (match: UncheckedMatch): ResultRecord | undefined => validParts(match).result;
  for (const match of backup.format === 1 ? backup.matches : []) {
    const sources = phone.matches.get(match.id)?.result?.sources;
    const result = sources && resultOf(match);
    if (result) for (const source of sources) pushToGroup(shared, twinKey(result), source);
  }
  return (match) => {
    const result = shared.size > 0 && resultOf(match);
    const more = result && shared.get(twinKey(result));
    return more
      ? { ...match, result: { ...result, sources: [...new Set([...(result.sources ?? []), ...more])].sort() } }
      : match;
  };
}
