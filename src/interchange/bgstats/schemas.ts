import * as v from 'valibot';
import { cleanName } from '../../records/names';

const Ref = v.pipe(v.union([v.number(), v.string()]), v.transform(String));
const Text = v.pipe(v.nullish(Ref, ''), v.transform(cleanName));
const Flag = v.pipe(
  v.nullish(v.union([v.boolean(), v.picklist([0, 1, '0', '1', 'true', 'false'])]), false),
  v.transform((flag) => ['true', '1'].includes(String(flag))),
);
/** 0 where it is unset or makes no sense. */
const Count = v.fallback(v.pipe(Ref, v.transform(Number), v.safeInteger(), v.minValue(0)), 0);

/** `metaData` is a string of JSON. This gives whether it marks an automated opponent. */
const IsAutomated = v.fallback(
  v.pipe(
    v.string(),
    v.parseJson(),
    v.object({ isNpc: Flag }),
    v.transform(({ isNpc }) => isNpc),
  ),
  false,
);

/** A string of JSON with groups of named rows, each with scores by the player's uuid. */
const ScoreSheet = v.fallback(
  v.pipe(
    v.string(),
    v.parseJson(),
    v.object({
      groups: v.array(
        v.object({ rows: v.array(v.object({ label: Text, scores: v.nullish(v.record(v.string(), Text), {}) })) }),
      ),
    }),
    v.transform(({ groups }) => groups.flatMap(({ rows }) => rows)),
  ),
  [],
);

export const ExportSchema = v.object({
  players: v.nullish(
    v.array(v.object({ id: Ref, uuid: Text, name: Text, isAnonymous: Flag, metaData: IsAutomated })),
    [],
  ),
  games: v.array(v.object({ id: Ref, name: Text, highestWins: v.nullish(Flag), cooperative: v.fallback(Flag, false) })),
  locations: v.fallback(v.array(v.object({ id: Ref, name: Text })), []),
  plays: v.array(v.unknown()),
});

const ScoreSchema = v.object({
  playerRefId: Ref,
  score: v.nullish(v.union([v.string(), v.pipe(v.number(), v.finite())]), ''),
  winner: Flag,
  rank: v.optional(Count, 0),
  anonymousName: Text,
  team: v.fallback(Text, ''),
  metaData: IsAutomated,
});

export const PlaySchema = v.object({
  uuid: Text,
  gameRefId: Ref,
  locationRefId: v.fallback(Text, ''),
  playDate: v.string(),
  durationMin: v.optional(Count, 0),
  ignored: Flag,
  usesTeams: v.fallback(Flag, false),
  comments: v.nullish(Ref, ''),
  scoresheet: ScoreSheet,
  playerScores: v.nullish(v.array(ScoreSchema), []),
});

export type Export = v.InferOutput<typeof ExportSchema>;
export type ExportedPlay = v.InferOutput<typeof PlaySchema>;
