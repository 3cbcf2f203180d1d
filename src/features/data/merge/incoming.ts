import { nameKey } from '../../../engine/text';
import type { MatchEntry } from '../../../interchange/backup/format';
import type { Play, PlayPlayer } from '../../../interchange/play';
import type { ReadFile } from '../../../interchange/read-file';
import { leaning, placesIn, settled } from '../../../interchange/winners';
import { titleKey } from '../../../records/names';
import { nightOf } from '../../../records/night';
import { OTHER_GAME, ownGame } from '../../../records/own-games';
import { type Player, PlayerSchema, type ResultRecord, validRows } from '../../../records/schemas';
import { forEachInSlices } from '../long-jobs';
import { contentId, isLastingId } from './ids';

/** Someone in a file. Its matches name them by `id`. */
export type FilePerson = Pick<Player, 'id' | 'name'> & Partial<Player>;

/** A game that is not one of ours, and whose winners hang on which way its scores run. */
export interface UndecidedGame {
  readonly key: string;
  readonly title: string;
  readonly lowestWins: boolean;
}

/** Any file, in the shapes that we store. */
export interface Incoming {
  readonly people: readonly FilePerson[];
  readonly matches: readonly MatchEntry[];
  readonly undecidedGames: readonly UndecidedGame[];
}

/** A match with no time of day is put in the evening of its night. */
const EVENING = '20:00:00';

interface Title {
  readonly game: string;
  readonly title: string;
  readonly own: boolean;
  leaning: number;
  open: boolean;
}

export async function incomingFrom(
  file: ReadFile,
  lowest: ReadonlyMap<string, boolean>,
  isStored: (id: string) => boolean,
): Promise<Incoming> {
  if (file.kind === 'backup')
    return { people: validRows(PlayerSchema, file.players), matches: file.matches, undecidedGames: [] };
  const titles = await titlesIn(file.plays);
  const lowestWins = (key: string): boolean => lowest.get(key) ?? (titles.get(key)?.leaning ?? 0) > 0;
  const people = new Map<string, FilePerson>();
  const personId = ({ id, name }: PlayPlayer): string => {
    const key = `${id ?? ''}/${nameKey(name)}`;
    const person = people.get(key) ?? { id: id && isLastingId(id) ? id : contentId(key, isStored), name };
    people.set(key, person);
    return person.id;
  };

  const matches: MatchEntry[] = [];
  const seen = new Map<string, number>();
  await forEachInSlices(file.plays, (play, index) => {
    const key = titleKey(play.game);
    const title = titles.get(key);
    if (!title || play.players.length === 0) return;
    const result = resultOf(play, index, title, lowestWins(key), personId);
    const lasting = play.id && isLastingId(play.id) ? play.id : undefined;
    const content =
      lasting ??
      JSON.stringify([play.date, key, play.players.map(({ name, score }) => `${nameKey(name)} ${score}`).sort()]);
    const repeats = seen.get(content) ?? 0;
    seen.set(content, repeats + 1);
    const id = lasting && repeats === 0 ? lasting : contentId(`${repeats}${content}`, isStored);
    matches.push({ id, result: { id, ...result } });
  });
  const open = [...titles].filter(([, { own, open }]) => open && !own);
  const undecidedGames = open.map(([key, { title }]) => ({ key, title, lowestWins: lowestWins(key) }));
  return { people: [...people.values()], matches, undecidedGames };
}

async function titlesIn(plays: readonly Play[]): Promise<Map<string, Title>> {
  const titles = new Map<string, Title>();
  await forEachInSlices(plays, (play) => {
    const key = titleKey(play.game);
    const title = titles.get(key) ?? firstOf(play.game);
    titles.set(key, title);
    title.open ||= !play.decided;
    if (!title.own) title.leaning += leaning(play);
  });
  return titles;
}

function firstOf(title: string): Title {
  const game = ownGame(title);
  return game && game.id !== OTHER_GAME
    ? { game: game.id, title: game.name, own: true, leaning: game.lowestWins ? 1 : -1, open: false }
    : { game: OTHER_GAME, title, own: false, leaning: 0, open: false };
}

function resultOf(
  unsettled: Play,
  index: number,
  { game, title }: Title,
  lowestWins: boolean,
  personId: (player: PlayPlayer) => string,
): Omit<ResultRecord, 'id'> {
  const play = settled(unsettled, lowestWins);
  const places = placesIn(play, lowestWins);
  // A millisecond a row keeps the file's order within a night.
  const at = new Date(`${play.date}T${play.time ?? EVENING}`).getTime() + (play.time ? 0 : index);
  return {
    game,
    title,
    lowestWins,
    night: play.time ? nightOf(at) : play.date,
    at,
    minutes: play.minutes ?? null,
    status: play.ignored ? 'ignored' : 'played',
    digital: false,
    seats: play.players.map((player, seat) => ({
      ...(player.guest ? { player: null, name: player.name } : { player: personId(player) }),
      score: player.score,
      place: places[seat] ?? null,
      winner: player.winner,
    })),
    ...(play.note && { note: play.note }),
  };
}
