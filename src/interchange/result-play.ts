import { ownGame } from '../records/own-games';
import type { Player, ResultRecord } from '../records/schemas';
import { UNTITLED_IN_FILES } from '../records/upgrade';
import type { Play, PlayPlayer } from './play';

/** A stored result as a file tells it. A guest or bot that has no name gets an empty one. */
export function resultAsPlay(result: ResultRecord, findPlayer: (id: string) => Player | undefined): Play {
  const { id, title, night, status, seats, lowestWins, kind, digital, minutes } = result;
  const { location, note, categories, starter, forfeit } = result;
  const players = seats.map(({ player, name = '', place, id: _, ...seat }): PlayPlayer => {
    const known = player === null ? undefined : findPlayer(player);
    return { ...seat, name: known?.name || name, place: place ?? undefined, guest: !known, id: known?.id };
  });
  return {
    id,
    game: title || UNTITLED_IN_FILES,
    date: night,
    players,
    decided: true,
    kind,
    lowestWins: ownGame(title) ? undefined : lowestWins,
    ignored: status === 'ignored',
    ended: status === 'ended-early' || status === 'abandoned' ? status : undefined,
    digital,
    minutes: minutes ?? undefined,
    location,
    note,
    categories,
    starter,
    forfeit,
  };
}
