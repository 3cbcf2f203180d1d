import { ok } from '../engine/result';
import { nameKey } from '../engine/text';
import { titleKey } from '../records/names';
import type { Answers, ReadingContext } from './answers';
import { shortened } from './long-names';
import type { NumberedPlay, Plays } from './play';
import { type FileResult, refuseFile } from './remarks';
import type { Warnings } from './warnings';

/** No time zone is further ahead of UTC. */
const LATEST_ZONE_MS = 14 * 3_600_000;

/** The last step of every reader: cuts long names, warns of dates in the future, and refuses a file that gave nothing. */
export function checkedPlays(
  numbered: readonly NumberedPlay[],
  { lowestWins }: Answers,
  { now }: ReadingContext,
  warnings: Warnings,
): FileResult<Plays> {
  const { firstFault } = warnings;
  if (numbered.length === 0) return firstFault ?? refuseFile('no-matches/scores');
  const today = now === undefined ? undefined : new Date(now + LATEST_ZONE_MS).toISOString().slice(0, 10);
  const cuts = {
    names: shortened(new Set(numbered.flatMap(({ play }) => play.players.map(({ name }) => name))), nameKey),
    titles: shortened(new Set(numbered.map(({ play }) => play.game)), titleKey),
    locations: shortened(new Set(numbered.map(({ play }) => play.location ?? '')), nameKey),
  };
  const plays = numbered.map(({ number, play }) => {
    const cut = (text: string, kind: keyof typeof cuts): string => {
      const name = cuts[kind].get(text);
      if (name !== undefined) warnings.add(number, 'long-name', { name });
      return name ?? text;
    };
    if (today && play.date > today) warnings.add(number, 'future-date');
    return {
      ...(lowestWins !== undefined && { lowestWins }),
      ...play,
      game: cut(play.game, 'titles'),
      players:
        cuts.names.size > 0 ? play.players.map((each) => ({ ...each, name: cut(each.name, 'names') })) : play.players,
      ...(play.location && { location: cut(play.location, 'locations') }),
    };
  });
  return ok({ plays, warnings: warnings.list(), firstFault });
}
