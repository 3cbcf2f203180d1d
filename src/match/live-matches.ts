import { effect, type ReadonlySignal } from '@preact/signals';
import { ok, type Result, refuse } from '../engine/result';
import type { BotPace } from '../platform/settings';
import { sameJson } from '../records/order';
import { type Conflict, isUnsaved, loadMatch, MatchSaver, onMatchWritten } from '../storage/match-saver';
import type { Store } from '../storage/store';
import { runBots } from './bot-runner';
import { loadGame } from './load-game';
import { type OpenFailure, type ParsedMatch, parseMatch } from './parse-match';
import { RunningMatch } from './running-match';

interface LiveMatch {
  readonly match: RunningMatch;
  readonly saver: MatchSaver;
  holders: number;
  stopBots?: () => void;
}

export interface LiveMatchesOptions {
  /** How fast bots move; null while they must wait. */
  readonly botPace: ReadonlySignal<BotPace | null>;
  /** Whether someone alone against bots is asked about claims that they cannot sensibly doubt. */
  readonly askEveryTime?: ReadonlySignal<boolean>;
  /** Called after a match has given way to another tab's steps. */
  onConflict(conflict: Conflict): void;
}

/** The matches in memory: those on screen, in a room or not yet saved, and the one last opened. */
export class LiveMatches {
  readonly store: Store;
  readonly #options: LiveMatchesOptions;
  readonly #live = new Map<string, LiveMatch>();

  constructor(store: Store, options: LiveMatchesOptions) {
    this.store = store;
    this.#options = options;
    onMatchWritten(store, (id) => {
      if (this.#live.get(id)?.holders) void this.open(id);
    });
  }

  /** Brings a match into memory. */
  adopt(parsed: ParsedMatch): RunningMatch {
    const { id } = parsed.record;
    const saver = new MatchSaver(this.store, parsed.stored.lines, (conflict) => this.#giveWay(conflict));
    const match = new RunningMatch(parsed, this.store.players, saver);
    for (const [other, { holders }] of this.#live) {
      if (holders === 0 && !isUnsaved(this.store, other)) this.#live.delete(other);
    }
    this.#live.set(id, { match, saver, holders: 0 });
    return match;
  }

  /** Starts loading an open match's game, so that it need not wait for the log to be read. */
  preloadGameOf(id: string): void {
    const record = this.store.openMatches.peek().find(({ bookmark }) => bookmark.id === id)?.record;
    if (record) loadGame(record.game, record.deck !== null).catch(() => undefined);
  }

  /** The same object for every caller, as up to date as the database. */
  async open(id: string): Promise<Result<RunningMatch, OpenFailure>> {
    const ahead = isUnsaved(this.store, id) && this.#live.get(id);
    if (ahead) return ok(ahead.match);
    this.preloadGameOf(id);
    const saves = this.#live.get(id)?.saver.saves;
    const rows = await loadMatch(this.store, id).catch(() => null);
    const parsed = rows ? await parseMatch(rows) : refuse('unreadable');
    const open = this.#live.get(id);
    if (!parsed.ok) return open && !rows ? ok(open.match) : parsed;
    if (!open) return ok(this.adopt(parsed.value));
    // A tap made while it was being read is newer than what was read.
    if (!isUnsaved(this.store, id) && open.saver.saves === (saves ?? 0)) catchUp(open, parsed.value);
    return ok(open.match);
  }

  /** Whether the database has all that has been played in this match. */
  isSaved(id: string): boolean {
    return !isUnsaved(this.store, id);
  }

  /** Keeps a match in memory, with its bots playing, until the returned function is called. */
  hold(match: RunningMatch): () => void {
    const live = this.#live.get(match.record.peek().id);
    if (!live) return () => undefined;
    live.holders += 1;
    live.stopBots ??= effect(() => {
      const pace = this.#options.botPace.value;
      return pace ? runBots(match, pace, this.#options.askEveryTime?.value ?? false) : undefined;
    });
    return () => {
      live.holders -= 1;
      if (live.holders > 0) return;
      live.stopBots?.();
      live.stopBots = undefined;
      match.lastStep.value = null;
    };
  }

  async #giveWay(conflict: Conflict): Promise<void> {
    const { id } = conflict;
    const parsed = await parseMatch(await loadMatch(this.store, id));
    const open = this.#live.get(id);
    if (open && parsed.ok) catchUp(open, parsed.value);
    this.#options.onConflict(conflict);
  }
}

function catchUp({ match, saver }: LiveMatch, parsed: ParsedMatch): void {
  const [ours, theirs] = [match.lines, parsed.lines];
  saver.storedLines = parsed.stored.lines ?? [];
  match.catchUp(parsed, ours.length === theirs.length && sameJson(ours.at(-1), theirs.at(-1)));
}
