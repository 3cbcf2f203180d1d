import { memoized } from '../../../engine/memoize';
import { nameKey } from '../../../engine/text';
import type { PlayPlayer } from '../../../interchange/play';
import { finishesIn } from '../../../interchange/winners';
import { titleKey } from '../../../records/names';
import { nightOf } from '../../../records/night';
import type { ResultRecord } from '../../../records/schemas';
import { UNTITLED_IN_FILES } from '../../../records/upgrade';
import { unnamedSeat } from '../csv/export';
import { forEachInSlices } from '../long-jobs';
import type { JudgedPlay } from './how-won';
import { contentId, isLastingId } from './ids';
import type { FilePerson } from './people';

/** One of a file's plays, and the same in the shape that we store. */
export interface Incoming {
  readonly play: JudgedPlay;
  readonly result: ResultRecord;
  /** Its id is the file's own, and not made from what the file says. */
  readonly lasting: boolean;
}

/** A match with no time of day is put in the evening of its night. */
const EVENING = '20:00:00';

export async function incomingFrom(
  plays: readonly JudgedPlay[],
  isStored: (id: string) => boolean,
): Promise<{ people: FilePerson[]; incoming: Incoming[] }> {
  const [personKey, gameKey] = [memoized(nameKey), memoized(titleKey)];
  const people = new Map<string, FilePerson>();
  const personId = ({ id, name }: PlayPlayer): string => {
    const key = `${id ?? ''}/${personKey(name)}`;
    const person = people.get(key) ?? {
      id: id && (isLastingId(id) || isStored(id)) ? id : contentId(key, isStored),
      name,
    };
    people.set(key, person);
    return person.id;
  };

  const incoming: Incoming[] = [];
  const seen = new Map<string, number>();
  await forEachInSlices(plays, (play, index) => {
    const own = play.id && isLastingId(play.id) ? play.id : undefined;
    const content =
      own ??
      JSON.stringify([
        play.date,
        gameKey(play.game),
        play.players.map(({ name, score }) => `${personKey(name)} ${score}`).sort(),
      ]);
    const repeats = seen.get(content) ?? 0;
    seen.set(content, repeats + 1);
    const id = own && repeats === 0 ? own : contentId(`${repeats}${content}`, isStored);
    incoming.push({ play, result: { id, ...resultOf(play, index, personId) }, lasting: id === own });
  });
  return { people: [...people.values()], incoming };
}

function resultOf(play: JudgedPlay, index: number, personId: (player: PlayPlayer) => string): Omit<ResultRecord, 'id'> {
  const { gameId, game, lowestWins, kind, note, location, categories, starter, forfeit } = play;
  const finishes = finishesIn(play, lowestWins);
  // A millisecond a row keeps the file's order within a night.
  const at = new Date(`${play.date}T${play.time ?? EVENING}`).getTime() + (play.time ? 0 : index);
  return {
    game: gameId,
    title: game === UNTITLED_IN_FILES ? '' : game,
    lowestWins,
    night: play.time ? nightOf(at) : play.date,
    at,
    minutes: play.minutes ?? null,
    status: play.ignored ? 'ignored' : (play.ended ?? 'played'),
    digital: play.digital ?? false,
    seats: play.players.map((player, seat) => {
      const { score, team, bot, automated, categoryScores } = player;
      return {
        ...(player.guest ? guestIn(seat, player) : { player: personId(player) }),
        score,
        ...(finishes[seat] ?? { place: null, winner: false }),
        ...(team !== undefined && { team }),
        ...(bot && { bot }),
        ...(automated && { automated }),
        ...(categoryScores && { categoryScores }),
      };
    }),
    ...(kind && kind !== 'individual' && { kind }),
    ...(note && { note }),
    ...(location && { location }),
    ...(categories && { categories }),
    ...(starter !== undefined && { starter }),
    ...(forfeit && { forfeit }),
  };
}

/** A name that a reader or our own export gave an unnamed seat is not stored. */
function guestIn(seat: number, { name, nameless }: PlayPlayer): { player: null; name?: string } {
  const isOurs = nameless || name === unnamedSeat(seat, false) || name === unnamedSeat(seat, true);
  return isOurs ? { player: null } : { player: null, name };
}
