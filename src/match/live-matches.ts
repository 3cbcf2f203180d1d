import { effect } from '@preact/signals';
import { ok, type Problem, problem, type Result } from '../engine/result';
import { reconnect } from '../storage/database';
import { type Conflict, MatchSaver, onSavedElsewhere } from '../storage/match-saver';
import { type Known, readMatch, unsavedMatches } from '../storage/matches';
import { openMatches } from '../storage/open-matches';
import { toast } from '../ui/Notices';
import { go, href } from '../ui/navigation';
import { runBots } from './bot-runner';
import { loadGame } from './loaded-game';
import { type ParsedMatch, parseMatch } from './parse-match';
import { RunningMatch } from './running-match';

interface Live {
  readonly match: RunningMatch;
  readonly saver: MatchSaver;
  holders: number;
  stopBots?: () => void;
}

/** The matches in memory: those on screen, in a room or not yet saved, and the one last opened. */
const live = new Map<string, Live>();

function forgetIdle(): void {
  for (const [id, { holders }] of live) {
    if (holders === 0 && !unsavedMatches.peek().has(id)) live.delete(id);
  }
}

/** Brings a match into memory. `known` is what of it the database already has. */
export function adopt(parsed: ParsedMatch, known: Known): RunningMatch {
  const { id } = parsed.record;
  const saver = new MatchSaver(known, (conflict) => settle(id, conflict));
  const match = new RunningMatch(parsed, (stored) => saver.save(stored));
  forgetIdle();
  live.set(id, { match, saver, holders: 0 });
  return match;
}

/** Starts loading an open match's game, so that it need not wait for the log to be read. */
export function fetchGameOf(id: string): void {
  const record = openMatches.peek().find(({ bookmark }) => bookmark.id === id)?.record;
  if (record) loadGame(record.game, record.deck !== null).catch(() => undefined);
}

/** The same object for every caller, as up to date as the database. */
export async function openMatch(id: string): Promise<Result<RunningMatch, Problem>> {
  const ahead = unsavedMatches.peek().has(id) && live.get(id);
  if (ahead) return ok(ahead.match);
  fetchGameOf(id);
  const rows = await reconnect()
    .then(() => readMatch(id))
    .catch(() => null);
  const parsed = rows
    ? await parseMatch(rows)
    : problem('unreadable', 'This phone’s storage cannot be read just now. Reload to try again.');
  const open = live.get(id);
  if (!parsed.ok) return open && !rows ? ok(open.match) : parsed;
  if (!open) return ok(adopt(parsed.value, knownOf(parsed.value)));
  if (!unsavedMatches.peek().has(id) && differs(open.match, parsed.value)) catchUp(open, parsed.value);
  return ok(open.match);
}

function knownOf({ lines, record }: ParsedMatch): Known {
  return { lines: lines.length, record };
}

function differs(match: RunningMatch, { lines, record, result, draft }: ParsedMatch): boolean {
  if (lines.length !== match.lines.length) return lines.length > match.lines.length;
  const ours = [match.record.peek().sitters, match.result.peek(), match.draft.peek()];
  return JSON.stringify(ours) !== JSON.stringify([record.sitters, result, draft]);
}

function catchUp({ match, saver }: Live, parsed: ParsedMatch): void {
  saver.known = knownOf(parsed);
  match.catchUp(parsed);
}

async function settle(id: string, { copy }: Conflict): Promise<void> {
  const parsed = await parseMatch(await readMatch(id));
  const open = live.get(id);
  if (open && parsed.ok) catchUp(open, parsed.value);
  if (!copy) return toast('Another tab was quicker, so your last tap did not count.');
  toast('Another tab played on. Your steps are kept as a second match.', {
    label: 'Open',
    run: () => go(href('match', copy)),
  });
}

/** Keeps a match in memory, with its bots playing, until the returned function is called. */
export function hold(match: RunningMatch): () => void {
  const entry = live.get(match.record.peek().id);
  if (!entry) return () => undefined;
  entry.holders += 1;
  entry.stopBots ??= effect(() => runBots(match));
  return () => {
    entry.holders -= 1;
    if (entry.holders > 0) return;
    entry.stopBots?.();
    entry.stopBots = undefined;
    match.lastStep.value = null;
  };
}

onSavedElsewhere((id) => {
  if (live.get(id)?.holders) void openMatch(id);
});
