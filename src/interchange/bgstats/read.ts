import * as v from 'valibot';
import { ok, type Problem, problem, type Result } from '../../engine/result';
import { cleanName } from '../../records/names';
import { type DateOrder, readDates } from '../dates';
import { MAX_MATCHES, MAX_PLAYERS, tooManyMatches, tooManyPlayers } from '../limits';
import type { Play, PlayPlayer, Plays } from '../play';
import { quoted, Warnings } from '../warnings';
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

function brokenField(where: string, [issue]: readonly [v.BaseIssue<unknown>, ...unknown[]]): Result<never, Problem> {
  const field = quoted(v.getDotPath(issue) ?? 'plays');
  const fault = issue.input === undefined ? 'is missing' : `cannot be ${issue.received.slice(0, 40)}`;
  return problem('bad-field', `${where}: the field ${field} ${fault}.`);
}

export function readBgStats(json: unknown, dateOrder: DateOrder | undefined): Result<Plays, Problem> {
  if (!v.is(v.object({ plays: v.array(v.unknown()) }), json)) {
    return problem(
      'wrong-kind',
      'This JSON file is not a Tableside backup, nor a BG Stats export with a list of “plays”.',
    );
  }
  if (json.plays.length > MAX_MATCHES) return tooManyMatches();
  if (json.plays.length === 0) return problem('no-matches', 'This BG Stats export has no plays in it.');
  const file = v.safeParse(ExportSchema, json, { abortEarly: true });
  if (!file.success) return brokenField('The BG Stats export is damaged', file.issues);

  const warnings = new Warnings('Play');
  const games = new Map(file.output.games.map((game) => [game.id, game]));
  const people: People = new Map(file.output.players.map((player) => [player.id, player]));
  const undated: { place: number; text: string; play: Omit<Play, 'date'> }[] = [];
  const ids = new Set<string>();
  for (const [index, raw] of file.output.plays.entries()) {
    const place = index + 1;
    const parsed = v.safeParse(PlaySchema, raw, { abortEarly: true });
    if (!parsed.success) return brokenField(`Play ${place}`, parsed.issues);
    const { uuid, gameRefId, playDate, durationMin, ignored, comments, playerScores } = parsed.output;
    const id = uuid.toLowerCase();
    if (id && ids.has(id)) {
      warnings.add(place, 'the same play is in the file already, so this duplicate was left out.');
      continue;
    }
    ids.add(id);
    const game = games.get(gameRefId);
    if (!game?.name)
      return problem('unknown-game', `Play ${place}: the file has no name for its game, number ${quoted(gameRefId)}.`);
    const players = readPlayers(playerScores, people, place, warnings);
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
    undated.push({ place, text: playDate, play });
  }

  const dates = readDates(undated, dateOrder, warnings);
  if (!dates.ok) return dates;
  const plays = undated.flatMap(({ text, play }) => {
    const when = dates.value.get(text);
    return when ? [{ ...play, ...when }] : [];
  });
  return ok({ plays, warnings: warnings.sentences() });
}

function readPlayers(
  scores: readonly v.InferOutput<typeof ScoreSchema>[],
  people: People,
  place: number,
  warnings: Warnings,
): Result<PlayPlayer[], Problem> {
  if (scores.length > MAX_PLAYERS) return tooManyPlayers(`Play ${place}`);
  const players: PlayPlayer[] = [];
  for (const { playerRefId, score: written, winner, rank, anonymousName } of scores) {
    const person = people.get(playerRefId);
    if (!person)
      return problem('unknown-player', `Play ${place}: player number ${quoted(playerRefId)} is not in the file.`);
    const score = typeof written === 'number' ? written : addUp(written);
    if (score === null && String(written).trim() !== '') {
      warnings.add(place, `the score ${quoted(String(written))} is not a number, so that player has none.`);
    }
    if (!person.name && !person.isAnonymous) warnings.add(place, 'a player has no name, and is kept as a guest.');
    const guest = person.isAnonymous || !person.name;
    const name = (guest && anonymousName) || person.name || 'Guest';
    const who = guest ? { guest } : { id: person.uuid.toLowerCase() || person.id };
    players.push({ name, score, winner, ...who, ...(rank > 0 && { place: rank }) });
  }
  return ok(players);
}
