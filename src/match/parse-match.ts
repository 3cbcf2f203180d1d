import * as v from 'valibot';
import { type Line, lineSchema } from '../engine/line';
import { type MatchLog, openLog } from '../engine/log';
import { ok, type Result, refuse } from '../engine/result';
import type { LoadedGame } from '../game-kit/loaded-game';
import type { MatchRecord, StoredMatch } from '../records/schemas';
import { isNewer, type UncheckedMatch, validParts } from '../records/unchecked';
import { loadGame } from './load-game';

export interface ParsedMatch {
  readonly loaded: LoadedGame;
  readonly record: MatchRecord;
  readonly lines: readonly Line[];
  readonly log: MatchLog;
  /** The rows that it was read from. */
  readonly stored: StoredMatch;
}

/** Why a stored match cannot be opened. `line` counts from 0. */
export type OpenFailure =
  | { readonly reason: 'unreadable' | 'missing' | 'newer' | 'damaged-record' | 'damaged-setup' | 'damaged-log' }
  | { readonly reason: 'damaged-line'; readonly line: number };

/** Checks a stored match and replays it. */
export async function parseMatch(rows: UncheckedMatch): Promise<Result<ParsedMatch, OpenFailure>> {
  const stored = validParts(rows);
  if (rows.record === undefined || stored.edits?.deleted) return refuse('missing');
  if (isNewer(rows)) return refuse('newer');
  if (!stored.record) return refuse('damaged-record');
  const loaded = await loadGame(stored.record.game, stored.record.deck !== null);
  if (!loaded) return refuse('newer');

  const { ruleSet } = loaded;
  const options = v.safeParse(ruleSet.referee.savedOptions ?? ruleSet.referee.options, stored.record.options);
  const deck = v.safeParse(ruleSet.dealer?.setup ?? v.null(), stored.record.deck);
  if (!options.success || !deck.success) return refuse('damaged-setup');
  const lines = v.safeParse(v.array(lineSchema(ruleSet)), rows.lines ?? [], { abortEarly: true });
  if (!lines.success) return { ok: false, reason: 'damaged-line', line: Number(lines.issues[0].path?.[0].key) };

  const record = { ...stored.record, options: options.output, deck: deck.output };
  try {
    return ok({
      loaded,
      record,
      lines: lines.output,
      log: openLog(ruleSet, record, lines.output),
      stored,
    });
  } catch {
    return refuse('damaged-log');
  }
}
