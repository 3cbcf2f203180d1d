import { editedResult } from './edited-match';
import { edited } from './fields';
import { historyOf, type ShownResult } from './history';
import { changedMatch, editedMatch, type MatchChange } from './match-edits';
import { type Records, versionsOf } from './merge';
import { sameJson } from './order';
import { identify } from './people';
import type { MatchEdits, MatchVersion, NightRecord, ResultRecord, StoredMatch } from './schemas';
import type { Stamper } from './stamp';
import { endOf, hasLog } from './versions';

// Each edit is a pure function from the records that it concerns to the records to write.

function editsOf({ matches }: Records, id: string): MatchEdits {
  return matches?.find((match) => match.id === id)?.edits ?? { id };
}

function nightIn({ nights }: Records, id: string): NightRecord {
  return nights?.find((night) => night.id === id) ?? { id, name: '', note: '' };
}

/** `known` must hold the players, the nights, and the matches of this match's night. */
export function changeMatch(known: Records, id: string, change: MatchChange, stamper: Stamper): Records {
  const history = historyOf(known.matches ?? [], identify(known.players ?? []));
  const shown = history.find((result) => [result, ...(result.twins ?? [])].some((entry) => entry.id === id));
  const write = (match: string, fields: MatchChange): StoredMatch => ({
    id: match,
    edits: changedMatch(editsOf(known, match), fields, stamper),
  });
  // Once it is changed or deleted, its twins would no longer look like it, and would count.
  const others = (shown?.twins ?? []).filter((twin) => twin.id !== id);
  const twins = others.map((twin) => write(twin.id, { twinOf: shown?.id }));
  // Two that are told apart must not each be paired with another match that looks the same.
  if (shown && shown.id !== id && change.twinOf === null) twins.push(write(shown.id, { twinOf: null }));
  const nights = shown && change.date ? followingNights(known, history, shown, change.date.night, stamper) : [];
  return { matches: [write(id, change), ...twins], nights };
}

/** A night's name and note go with its only match. If both nights have a name, the one that moves joins the note. */
function followingNights(
  known: Records,
  history: readonly ShownResult[],
  moved: ShownResult,
  night: string,
  stamper: Stamper,
): NightRecord[] {
  const [from, to] = [nightIn(known, moved.night), nightIn(known, night)];
  const staysInUse = night === moved.night || history.some((other) => other !== moved && other.night === moved.night);
  if (staysInUse || !(from.name || from.note)) return [];
  const name = to.name || from.name;
  const note = [to.note, name !== from.name && from.name, from.note].filter(Boolean).join('\n');
  return [edited(from, { ...from, name: '', note: '' }, stamper), edited(to, { ...to, name, note }, stamper)];
}

function scoresOf({ lowestWins, kind, seats, starter, forfeit }: ResultRecord): NonNullable<MatchEdits['scores']> {
  return {
    lowestWins,
    kind,
    starter,
    forfeit,
    seats: seats.map((seat, at) => ({ ...seat, id: seat.id ?? String(at) })),
  };
}

/** The change that turns the result as it was shown into `after`. */
export function correction(known: Records, before: ResultRecord, after: ResultRecord): MatchChange {
  const { game, title, night, at, location = '' } = after;
  const match = known.matches?.find(({ id }) => id === before.id);
  const stored = scoresOf((match && editedResult(match)) ?? before).seats;
  const scores = scoresOf(after);
  // A seat keeps the row that it was given, so that undoing a merge gives it back.
  const seats = scores.seats.map((seat) => ({
    ...seat,
    player: (stored.find(({ id }) => id === seat.id) ?? seat).player,
  }));
  return {
    ...((game !== before.game || title !== before.title) && { title: { game, title } }),
    ...((night !== before.night || at !== before.at) && { date: { night, at } }),
    ...(location !== (before.location ?? '') && { location }),
    ...(!sameJson(scores, scoresOf(before)) && { scores: { ...scores, seats } }),
  };
}

export function mergePlayers({ players = [] }: Records, from: string, into: string, stamper: Stamper): Records {
  const rows = players.filter(({ id }) => id === from);
  return { players: rows.map((row) => edited(row, { ...row, mergedInto: into }, stamper)) };
}

/** The versions of a match that have a log and do not count. A deleted match has none. */
export function otherLogsOf({ others, edits }: Pick<StoredMatch, 'others' | 'edits'>): MatchVersion[] {
  return edits?.deleted ? [] : (others?.versions ?? []).filter(hasLog);
}

/** Whether a match has a log that does not count, and that nobody has decided against. */
export function awaitsChoice(match: Pick<StoredMatch, 'others' | 'edits'>): boolean {
  return otherLogsOf(match).some((version) => !match.edits?.rejected?.some((end) => sameJson(end, endOf(version))));
}

/** The change that makes one of `versionsOf(match)` the one that counts. */
export function versionChoice(match: StoredMatch, index: number): MatchChange {
  const versions = versionsOf(match);
  const chosen = versions[index];
  return {
    chosen: chosen && hasLog(chosen) ? endOf(chosen) : undefined,
    rejected: versions.filter((version) => version !== chosen && hasLog(version)).map(endOf),
  };
}

/** New edits that put back what `written` changed in `known`. Twins stay marked, as later edits may rely on that. */
export function undoing(known: Records, written: Records, stamper: Stamper): Records {
  return {
    players: written.players?.map((row) => edited(row, known.players?.find(({ id }) => id === row.id) ?? row, stamper)),
    nights: written.nights?.map((row) => edited(row, nightIn(known, row.id), stamper)),
    matches: written.matches
      ?.filter(({ edits }, index) => index === 0 || !edits?.twinOf)
      .map(({ id, edits = { id } }) => ({
        id,
        edits: editedMatch(edits, editsOf(known, id), stamper),
      })),
  };
}
