import * as v from 'valibot';
import { ok } from '../../engine/result';
import { cleanName } from '../../records/names';
import { type DateOrder, readDates } from '../dates';
import { MAX_MATCHES, MAX_PLAYERS, tooManyMatches, tooManyPlayers } from '../limits';
import type { Play, PlayPlayer, Plays } from '../play';
import { atPlay, type FileResult, type RefusedFile, refuseFile } from '../remarks';
import { Warnings } from '../warnings';
import { addUp } from './sum';

const Ref = v.pipe(v.union([v.number(), v.string()]), v.transform(String));
const Text = v.pipe(v.nullish(Ref, ''), v.transform(cleanName));
const Flag = v.pipe(
  v.nullish(v.union([v.boolean(), v.picklist([0, 1, '0', '1', 'true', 'false'])]), false),
  v.transform((flag) => ['true', '1'].includes(String(flag))),
);
/** 0 where it is unset or makes no sense. */
const Count = v.fallback(v.pipe(Ref, v.transform(Number), v.safeInteger(), v.minValue(0)), 0);

const ExportSchema = v.object({
  players: v.nullish(v.array(v.object({ id: Ref, uuid: Text, name: Text, isAnonymous: Flag })), []),
  games: v.array(v.object({ id: Ref, name: Text, highestWins: v.nullish(Flag) })),
  plays: v.array(v.unknown()),
});

const ScoreSchema = v.object({
  playerRefId: Ref,
  score: v.nullish(v.union([v.string(), v.pipe(v.number(), v.finite())]), ''),
  winner: Flag,
  rank: v.optional(Count, 0),
  anonymousName: Text,
});

const PlaySchema = v.object({
  uuid: Text,
  gameRefId: Ref,
  playDate: v.string(),
  durationMin: v.optional(Count, 0),
  ignored: Flag,
  comments: v.nullish(Ref, ''),
  playerScores: v.nullish(v.array(ScoreSchema), []),
});

type Export = v.InferOutput<typeof ExportSchema>;
type People = ReadonlyMap<string, Export['players'][number]>;

/** `play` is the number of the play that has the field, if one does. */
function brokenField([issue]: readonly [v.BaseIssue<unknown>, ...unknown[]], play?: number): RefusedFile {
  const values = { field: v.getDotPath(issue) ?? 'plays', value: issue.received };
  const fault = issue.input === undefined ? 'missing' : 'wrong-value';
  return play === undefined
    ? refuseFile(`bad-field/${fault}`, values)
    : refuseFile(`bad-field/${fault}-in-play`, { ...values, where: atPlay(play) });
}

export function readBgStats(json: unknown, dateOrder: DateOrder | undefined): FileResult<Plays> {
  if (!v.is(v.object({ plays: v.array(v.unknown()) }), json)) return refuseFile('wrong-kind/json');
  if (json.plays.length > MAX_MATCHES) return tooManyMatches();
  if (json.plays.length === 0) return refuseFile('no-matches/plays');
  const file = v.safeParse(ExportSchema, json, { abortEarly: true });
  if (!file.success) return brokenField(file.issues);

  const warnings = new Warnings('plays');
  const games = new Map(file.output.games.map((game) => [game.id, game]));
  const people: People = new Map(file.output.players.map((player) => [player.id, player]));
  const undated: { number: number; text: string; play: Omit<Play, 'date'> }[] = [];
  const ids = new Set<string>();
  for (const [index, raw] of file.output.plays.entries()) {
    const number = index + 1;
    const parsed = v.safeParse(PlaySchema, raw, { abortEarly: true });
    if (!parsed.success) return brokenField(parsed.issues, number);
    const { uuid, gameRefId, playDate, durationMin, ignored, comments, playerScores } = parsed.output;
    const id = uuid.toLowerCase();
    if (id && ids.has(id)) {
      warnings.add(number, 'repeated-play');
      continue;
    }
    ids.add(id);
    const game = games.get(gameRefId);
    if (!game?.name) return refuseFile('unknown-game', { where: atPlay(number), id: gameRefId });
    const players = readPlayers(playerScores, people, number, warnings);
    if (!players.ok) return players;
    const play = {
      game: game.name,
      players: players.value,
      decided: true,
      ...(id && { id }),
      ...(typeof game.highestWins === 'boolean' && { lowestWins: !game.highestWins }),
      ...(ignored && { ignored }),
      ...(durationMin > 0 && { minutes: durationMin }),
      ...(comments.trim() && { note: comments.trim() }),
    };
    undated.push({ number, text: playDate, play });
  }

  const dates = readDates(undated, dateOrder, warnings);
  if (!dates.ok) return dates;
  const plays = undated.flatMap(({ text, play }) => {
    const when = dates.value.get(text);
    return when ? [{ ...play, ...when }] : [];
  });
  return ok({ plays, warnings: warnings.list() });
}

function readPlayers(
  scores: readonly v.InferOutput<typeof ScoreSchema>[],
  people: People,
  number: number,
  warnings: Warnings,
): FileResult<PlayPlayer[]> {
  if (scores.length > MAX_PLAYERS) return tooManyPlayers(atPlay(number));
  const players: PlayPlayer[] = [];
  for (const { playerRefId, score: written, winner, rank, anonymousName } of scores) {
    const person = people.get(playerRefId);
    if (!person) return refuseFile('unknown-player', { where: atPlay(number), id: playerRefId });
    const score = typeof written === 'number' ? written : addUp(written);
    if (score === null && String(written).trim() !== '') warnings.add(number, 'score-dropped', { text: written });
    if (!person.name && !person.isAnonymous) warnings.add(number, 'nameless-player');
    const guest = person.isAnonymous || !person.name;
    const name = (guest && anonymousName) || person.name || 'Guest';
    const who = guest ? { guest } : { id: person.uuid.toLowerCase() || person.id };
    players.push({ name, score, winner, ...who, ...(rank > 0 && { place: rank }) });
  }
  return ok(players);
}
