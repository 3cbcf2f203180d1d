import * as v from 'valibot';
import { type Line, lineSchema } from '../engine/line';
import { type MatchLog, openLog } from '../engine/log';
import { ok, type Result, refuse } from '../engine/result';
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

/** Why a stored match cannot be opened. `line` counts from 0. */
export type OpenFailure =
  | { readonly reason: 'unreadable' | 'missing' | 'newer' | 'damaged-record' | 'damaged-setup' | 'damaged-log' }
  | { readonly reason: 'damaged-line'; readonly line: number };

const Stamped = v.object({ format: v.number() });

/** Checks a stored match and replays it. */
export async function parseMatch(rows: MatchRows): Promise<Result<ParsedMatch, OpenFailure>> {
  if (rows.record === undefined) return refuse('missing');
  if (v.is(Stamped, rows.record) && rows.record.format > FORMAT_VERSION) return refuse('newer');
  const [stored] = validRows(MatchSchema, [rows.record]);
  if (!stored) return refuse('damaged-record');
  const loaded = await loadGame(stored.game, stored.deck !== null);
  if (!loaded) return refuse('newer');

  const { ruleSet } = loaded;
  const options = v.safeParse(ruleSet.referee.options, stored.options);
  const deck = v.safeParse(ruleSet.dealer?.setup ?? v.null(), stored.deck);
  if (!options.success || !deck.success) return refuse('damaged-setup');
  const lines = v.safeParse(v.array(lineSchema(ruleSet)), rows.lines, { abortEarly: true });
  if (!lines.success) return { ok: false, reason: 'damaged-line', line: Number(lines.issues[0].path?.[0].key) };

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
    return refuse('damaged-log');
  }
}
