import { nameKey } from '../../../engine/text';
import type { Play, PlayPlayer } from '../../../interchange/play';
import { finishesIn, leaning } from '../../../interchange/winners';
import { titleKey } from '../../../records/names';
import { nightOf } from '../../../records/night';
import { OTHER_GAME, ownGame } from '../../../records/own-games';
import type { ResultRecord } from '../../../records/schemas';
import { unnamedSeat } from '../csv/export';
import { forEachInSlices } from '../long-jobs';
import { contentId, isLastingId } from './ids';
import type { FilePerson } from './people';

/** A game that is not one of ours, and whose winners hang on which way its scores run. */
export interface UndecidedGame {
  readonly key: string;
  readonly title: string;
  readonly lowestWins: boolean;
}

/** A file's plays, in the shapes that we store. */
interface Incoming {
  readonly people: readonly FilePerson[];
  readonly results: readonly ResultRecord[];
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
  plays: readonly Play[],
  lowest: ReadonlyMap<string, boolean>,
  isStored: (id: string) => boolean,
): Promise<Incoming> {
  const titles = await titlesIn(plays);
  const lowestWins = (key: string): boolean => lowest.get(key) ?? (titles.get(key)?.leaning ?? 0) > 0;
  const people = new Map<string, FilePerson>();
  const personId = ({ id, name }: PlayPlayer): string => {
    const key = `${id ?? ''}/${nameKey(name)}`;
    const person = people.get(key) ?? { id: id && isLastingId(id) ? id : contentId(key, isStored), name };
    people.set(key, person);
    return person.id;
  };

  const results: ResultRecord[] = [];
  const seen = new Map<string, number>();
  await forEachInSlices(plays, (play, index) => {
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
    results.push({ id, ...result });
  });
  const open = [...titles].filter(([, { own, open }]) => open && !own);
  const undecidedGames = open.map(([key, { title }]) => ({ key, title, lowestWins: lowestWins(key) }));
  return { people: [...people.values()], results, undecidedGames };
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
  play: Play,
  index: number,
  { game, title }: Title,
  lowestWins: boolean,
  personId: (player: PlayPlayer) => string,
): Omit<ResultRecord, 'id'> {
  const finishes = finishesIn(play, lowestWins);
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
      ...(player.guest ? guestIn(seat, player.name) : { player: personId(player) }),
      score: player.score,
      ...(finishes[seat] ?? { place: null, winner: false }),
    })),
    ...(play.note && { note: play.note }),
  };
}

/** The name that our own export gave an unnamed seat is not stored. */
function guestIn(seat: number, name: string): { player: null; name?: string } {
  return name === unnamedSeat(seat, false) || name === unnamedSeat(seat, true)
    ? { player: null }
    : { player: null, name };
}
