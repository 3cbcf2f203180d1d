import { randomId } from '../../../engine/random';
import { tidy } from '../../../engine/text';
import { shownResult } from '../../../records/edited-match';
import type { MatchChange } from '../../../records/match-edits';
import { titleKey } from '../../../records/names';
import { sameJson } from '../../../records/order';
import type { Identify } from '../../../records/people';
import { MAX_NAME_LENGTH, type ResultRecord, type StoredMatch } from '../../../records/schemas';
import { isOurId } from './ids';
import type { Incoming } from './incoming';
import { isFileSource, type Pair } from './pairing';
import { sameScores } from './phone';

type Seats = ResultRecord['seats'];

/** A match of the phone's, with one of a file's that is the same match. */
export interface Compared {
  readonly stored: StoredMatch;
  readonly shown: ResultRecord;
  /** Its `result` has this phone's players in its seats. */
  readonly incoming: Incoming;
  readonly by: Pair['by'];
}

/**
 * What the file changes on the match. A field counts as changed in the file if it is neither what History shows nor what
 * was first stored, so that a correction made on the phone outlasts a file that has not been touched.
 */
export function fileChange(compared: Compared, identify: Identify, isNewPlayer: (id: string) => boolean): MatchChange {
  const { stored, shown, incoming } = compared;
  const { id, result, edits } = stored;
  const first = shownResult({ id, result, edits: { id, seats: edits?.seats } }, identify) ?? shown;
  const file = { ...incoming.result, seats: withEarlierSitters(compared, isNewPlayer) };
  const changed = (tell: (result: ResultRecord) => unknown): boolean =>
    tell(file) !== tell(shown) && tell(file) !== tell(first);

  const isCorrectedHere = !sameScores(shown, first) && sameScores(file, first);
  const rescored = !isCorrectedHere && changed((each) => outcomeKey(each, incoming));
  // A row whose id is made of its date, game and scores cannot have changed in these. And format 1 wrote corrections over
  // what was first stored, so in a play that it imported they cannot be told from changes in the file.
  const keepsItsRow =
    compared.by === 'id' && (!incoming.lasting || !(isOurId(id) || shown.sources?.some(isFileSource)));
  const mayRescore =
    !keepsItsRow ||
    (sameScoreList(file.seats, shown.seats) && (!incoming.lasting || sameWinners(file.seats, shown.seats)));
  const mayRetitle = !keepsItsRow || shown.title.length > MAX_NAME_LENGTH;
  const { game, title, night, at, location, note = '' } = file;
  const ignored = file.status === 'ignored';
  const marksIgnored = incoming.lasting && !isOurId(id) && !edits?.stamps?.ignored;
  return {
    ...(rescored && mayRescore && { scores: scoresOf(file, shown) }),
    ...(!keepsItsRow && changed((each) => each.night) && { date: { night, at } }),
    ...(mayRetitle && changed((each) => titleKey(each.title)) && { title: { game, title } }),
    ...(location && changed((each) => tidy(each.location ?? '')) && { location }),
    ...(!tidy(shown.note ?? '').includes(tidy(note)) && !edits?.writings?.note && { note }),
    ...(marksIgnored && ignored !== (shown.status === 'ignored') && { ignored }),
  };
}

function sameScoreList(one: Seats, other: Seats): boolean {
  return sameJson(
    one.map(({ score }) => score),
    other.map(({ score }) => score),
  );
}

function sameWinners(file: Seats, shown: Seats): boolean {
  return file.every(({ winner, automated }, seat) => automated || winner === shown[seat]?.winner);
}

/** Someone whom the phone does not know by the file's name keeps the player that their seat was given before. */
function withEarlierSitters(
  { shown, incoming: { result }, by }: Compared,
  isNewPlayer: (id: string) => boolean,
): Seats {
  if (by !== 'id' || shown.seats.length !== result.seats.length) return result.seats;
  return result.seats.map((seat, at) => {
    const earlier = shown.seats[at];
    const isUnknown = !seat.automated && (seat.player === null || isNewPlayer(seat.player));
    const isSeatedElsewhere = result.seats.some(({ player }) => player !== null && player === earlier?.player);
    return earlier && isUnknown && !isSeatedElsewhere ? { ...seat, player: earlier.player, name: earlier.name } : seat;
  });
}

/** Equal for results that agree in all that the file says itself. */
function outcomeKey({ kind = 'individual', seats }: ResultRecord, { play }: Incoming): string {
  const hasPlaces = play.players.some(({ place }) => place);
  const teammates = (team: number | undefined): unknown =>
    kind === 'teams' &&
    seats
      .filter((seat) => seat.team === team)
      .map(({ player }) => player)
      .sort();
  const told = seats.map(({ player, score, winner, place, team, automated = false }) =>
    [player, score, play.decided && winner, hasPlaces && place, teammates(team), automated].join(' '),
  );
  return `${play.decided ? kind : ''} ${told.sort()}`;
}

/** The file's scores. A player's seat keeps the id that it has in `shown`. */
function scoresOf(file: ResultRecord, shown: ResultRecord): NonNullable<MatchChange['scores']> {
  const earlier = shown.seats.map(({ id, player }, at) => ({ id: id ?? String(at), player }));
  const seats = file.seats.map(({ categoryScores, ...seat }) => {
    const at = earlier.findIndex(({ player }) => player === seat.player);
    const [own] = at < 0 ? [] : earlier.splice(at, 1);
    const fits = categoryScores && sameJson(file.categories, shown.categories);
    return { ...seat, id: own?.id ?? randomId().slice(0, 8), ...(fits && { categoryScores }) };
  });
  const { lowestWins, kind, starter, forfeit } = file;
  return { lowestWins, kind, starter, forfeit, seats };
}
