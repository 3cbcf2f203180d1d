import * as v from 'valibot';
import { type Line, lineSchema } from '../engine/line';
import { type MatchLog, openLog } from '../engine/log';
import { ok, type Problem, problem, type Result } from '../engine/result';
import type { LoadedGame } from '../game-kit/loaded-game';
import {
  BookmarkSchema,
  FORMAT_VERSION,
  type MatchRecord,
  MatchSchema,
  type ResultRecord,
  ResultSchema,
  validRows,
} from '../records/schemas';
import type { MatchRows } from '../storage/matches';
import { loadGame } from './load-game';

export interface ParsedMatch {
  readonly loaded: LoadedGame;
  readonly record: MatchRecord;
  readonly lines: readonly Line[];
  readonly log: MatchLog;
  readonly draft: unknown;
  readonly result: ResultRecord | null;
}

const Stamped = v.object({ format: v.number() });
const NEWER = problem(
  'newer',
  'This match was saved by a newer Tableside. Update the app to open it; it is untouched.',
);

function damaged(part: string): Result<never, Problem> {
  return problem(
    'damaged',
    `This match cannot be opened, because ${part} is damaged. It is kept as it is, and goes into backups.`,
  );
}

/** Checks a stored match and replays it. */
export async function parseMatch(rows: MatchRows): Promise<Result<ParsedMatch, Problem>> {
  if (rows.record === undefined)
    return problem('missing', 'This match is not on this phone. It may have been deleted.');
  if (v.is(Stamped, rows.record) && rows.record.format > FORMAT_VERSION) return NEWER;
  const [stored] = validRows(MatchSchema, [rows.record]);
  if (!stored) return damaged('its record');
  const loaded = await loadGame(stored.game, stored.deck !== null);
  if (!loaded) return NEWER;

  const { ruleSet } = loaded;
  const options = v.safeParse(ruleSet.referee.options, stored.options);
  const deck = v.safeParse(ruleSet.dealer?.setup ?? v.null(), stored.deck);
  if (!options.success || !deck.success) return damaged('its set-up');
  const lines = v.safeParse(v.array(lineSchema(ruleSet)), rows.lines, { abortEarly: true });
  if (!lines.success) return damaged(`line ${Number(lines.issues[0].path?.[0].key) + 1} of its log`);

  const record = { ...stored, options: options.output, deck: deck.output };
  try {
    return ok({
      loaded,
      record,
      lines: lines.output,
      log: openLog(ruleSet, record, lines.output),
      draft: validRows(BookmarkSchema, [rows.bookmark])[0]?.draft ?? null,
      result: validRows(ResultSchema, [rows.result])[0] ?? null,
    });
  } catch {
    return damaged('its log');
  }
}
