import { recordsFor, type SentNight } from '../../../interchange/link/night';
import { shownResult } from '../../../records/edited-match';
import { isInGroup, nightIdIn } from '../../../records/groups';
import { historyOf, type ShownResult } from '../../../records/history';
import { merge, type Records } from '../../../records/merge';
import { sameJson } from '../../../records/order';
import { identify } from '../../../records/people';
import type { NightRecord, Player, ResultRecord, StoredMatch } from '../../../records/schemas';

/** Stands for a group that has no id yet: a new one, or the first on this phone. */
const NO_ID = 'no-id';

export interface PreviewRow {
  readonly result: ResultRecord;
  readonly change: 'added' | 'changed' | 'removed' | 'same' | 'stays-removed';
}

export interface NightPreview {
  readonly rows: readonly PreviewRow[];
  /** This phone's players who would go by another name, as they were renamed or merged. */
  readonly renamed: readonly { readonly from: string; readonly to: string }[];
  /** The night's name and note, as they would be. */
  readonly night: NightRecord | undefined;
  /** False if it would change no record at all. */
  readonly changesAnything: boolean;
  findPlayer(id: string): Player | undefined;
}

const idsOf = ({ id, twins = [] }: ShownResult): string[] => [id, ...twins.map((twin) => twin.id)];

/** What people can see of a result. */
const visible = (result: ShownResult): object => ({
  ...result,
  id: undefined,
  twins: undefined,
  sources: undefined,
  stamp: undefined,
});

/**
 * Tries the merge out. `stored` is what the phone has of that night; `group` is where the night would go, or null for a
 * new group; `answered` are the rows that say who is who.
 */
export function previewNight(stored: Records, sent: SentNight, group: string | null, answered: Player[]): NightPreview {
  const target = group || NO_ID;
  const own = group === null ? { players: stored.players, titles: stored.titles } : withGroupId(stored, target);
  const [before, incoming] = [merge(own, {}), recordsFor(sent, target)];
  const after = merge(before, { ...incoming, players: [...incoming.players, ...answered] });
  const [wasKnownAs, personOf] = [identify(before.players), identify(after.players)];
  const players = new Map(after.players.map((player) => [player.id, player]));
  const findPlayer = (id: string): Player | undefined => players.get(personOf(id));

  const shown = (matches: readonly StoredMatch[]) =>
    historyOf(
      matches.filter((match) => isInGroup(match, target)),
      personOf,
    );
  const [was, is] = [shown(before.matches), shown(after.matches)];
  const byAnyId = (results: ShownResult[]) =>
    new Map(results.flatMap((result) => idsOf(result).map((id) => [id, result])));
  const [wasById, isById] = [byAnyId(was), byAnyId(is)];
  const inLink = new Set(incoming.matches.map(({ id }) => id));
  const isInLink = (result: ShownResult): boolean => idsOf(result).some((id) => inLink.has(id));

  const present = is.filter(isInLink).map((result): PreviewRow => {
    const [earlier] = idsOf(result).flatMap((id) => wasById.get(id) ?? []);
    if (!earlier) return { result, change: 'added' };
    return { result, change: sameJson(visible(earlier), visible(result)) ? 'same' : 'changed' };
  });
  const removed = was.filter(({ id }) => !isById.has(id)).map((result): PreviewRow => ({ result, change: 'removed' }));
  const staysRemoved = incoming.matches.flatMap((match): PreviewRow[] => {
    const result =
      !match.edits?.deleted && !isById.has(match.id) && !wasById.has(match.id) && shownResult(match, personOf);
    return result ? [{ result, change: 'stays-removed' }] : [];
  });
  const renamed = before.players
    .filter(({ id, deleted }) => wasKnownAs(id) === id && !deleted)
    .map(({ id, name }) => ({ from: name, to: findPlayer(id)?.name ?? name }))
    .filter(({ from, to }) => from !== to);

  return {
    rows: [...present, ...removed, ...staysRemoved],
    renamed,
    night: after.nights.find(({ id }) => id === nightIdIn(target, sent.night)),
    changesAnything: !sameJson(before, after),
    findPlayer,
  };
}

/** The records of a phone that has no group, as they will be once it has one. Other records stay as they are. */
function withGroupId(stored: Records, group: string): Records {
  return {
    ...stored,
    nights: stored.nights?.map((night) =>
      night.id.includes('@') ? night : { ...night, id: nightIdIn(group, night.id) },
    ),
    matches: stored.matches
      ?.filter(({ result, edits }) => result ?? edits)
      .map(({ edits, ...match }) => ({
        ...match,
        edits: { id: match.id, groups: [{ id: group, included: true }], ...edits },
      })),
  };
}
