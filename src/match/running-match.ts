import { batch, computed, type Signal, signal } from '@preact/signals';
import { type Action, decide } from '../engine/action';
import { type Entry, eventsOf, type World } from '../engine/dealer';
import type { CorrectionLine, Line, StepLine } from '../engine/line';
import { append, type MatchLog, positionOf } from '../engine/log';
import { secureRandom } from '../engine/random';
import { ALLOWED, type Result } from '../engine/result';
import { present, type Seat } from '../engine/table';
import type { LoadedGame } from '../game-kit/loaded-game';
import { type LastStep, seatingOf } from '../game-kit/match-props';
import type { MatchRecord, Player, ResultRecord, Sitter } from '../records/schemas';
import type { StoredMatch } from '../storage/matches';
import { peopleIn } from '../ui/people';
import type { ParsedMatch } from './parse-match';
import { summarise } from './summary';

export function worldNow(): World {
  return { random: secureRandom, now: Date.now() };
}

function lastStepOf(id: number, entries: readonly Entry[]): LastStep {
  return {
    id,
    events: eventsOf(entries),
    seen: entries.flatMap(({ seen }) => (seen === undefined ? [] : [seen])),
  };
}

/** A match in memory. Every change goes onto the screen at once and then to `save`. */
export class RunningMatch {
  readonly loaded: LoadedGame;
  readonly record: Signal<MatchRecord>;
  readonly log: Signal<MatchLog>;
  readonly draft: Signal<unknown>;
  /** As stored, so that a later fix to a rule does not rewrite an old winner. */
  readonly result: Signal<ResultRecord | null>;
  readonly lastStep = signal<LastStep | null>(null);
  /** Seats that play on phones of their own. */
  readonly remoteSeats = signal<readonly Seat[]>([]);
  /** The seat whose hand this phone is in a room, if it is anyone's. */
  readonly ownSeat = signal<Seat | null>(null);

  readonly position = computed(() => positionOf(this.log.value));
  readonly seating = computed(() => seatingOf(peopleIn(this.record.value.sitters, this.#findPlayer)));
  readonly bots = computed(() => this.record.value.sitters.map((sitter) => sitter.bot));
  readonly localSeats = computed(() =>
    present(this.position.value.state.table).filter(
      (seat) => !this.bots.value[seat] && !this.remoteSeats.value.includes(seat),
    ),
  );

  #lines: readonly Line[];
  #earlier: ResultRecord | null;
  readonly #findPlayer: (id: string) => Player | undefined;
  readonly #save: (match: StoredMatch) => void;

  constructor(parsed: ParsedMatch, findPlayer: (id: string) => Player | undefined, save: (match: StoredMatch) => void) {
    this.loaded = parsed.loaded;
    this.record = signal(parsed.record);
    this.log = signal(parsed.log);
    this.draft = signal(parsed.draft);
    this.result = signal(parsed.result);
    this.#lines = parsed.lines;
    this.#earlier = parsed.result;
    this.#findPlayer = findPlayer;
    this.#save = save;
  }

  get lines(): readonly Line[] {
    return this.#lines;
  }

  /** Judges an action and, if it is allowed, plays it as one step. */
  act(action: Action, marks: Pick<StepLine, 'automatic' | 'moveId'> = {}): Result<void> {
    const world = worldNow();
    const decision = decide(this.loaded.ruleSet, this.position.peek(), action, world);
    if (!decision.ok) return decision;
    const { entries, overruled } = decision.value;
    const line: StepLine = { kind: 'step', at: world.now, entries, ...(overruled && { overruled }), ...marks };
    // Neither a vote from another phone nor someone sitting down may wipe what is being typed on this one.
    const aside = marks.moveId || entries.some(({ event }) => event?.type === 'joined');
    this.#add(line, aside ? this.draft.peek() : null);
    return ALLOWED;
  }

  undo(): void {
    this.#add({ kind: 'undo', at: Date.now() }, null);
  }

  redo(): void {
    this.#add({ kind: 'redo', at: Date.now() }, null);
  }

  correct(line: CorrectionLine): void {
    this.#add(line, this.draft.peek());
  }

  setDraft(draft: unknown): void {
    this.draft.value = draft;
    this.store();
  }

  /** Names a seat, gives it to a bot or takes it back. The next free number makes a seat for a joiner. */
  setSitter(seat: Seat, sitter: Sitter): void {
    const record = this.record.peek();
    batch(() => {
      this.record.value = { ...record, sitters: record.sitters.toSpliced(seat, 1, sitter) };
      this.store();
    });
  }

  /** Takes on what another tab, or a restore, has stored. */
  catchUp(parsed: ParsedMatch): void {
    this.#lines = parsed.lines;
    this.#earlier = parsed.result;
    batch(() => {
      this.record.value = parsed.record;
      this.log.value = parsed.log;
      this.draft.value = parsed.draft;
      this.result.value = parsed.result;
      this.lastStep.value = null;
    });
  }

  store(): void {
    const record = this.record.peek();
    const match = { record, log: this.log.peek(), draft: this.draft.peek(), earlier: this.#earlier, now: Date.now() };
    const summary = summarise(this.loaded, match);
    this.#earlier = summary.result ?? this.#earlier;
    this.result.value = summary.result;
    this.#save({ record, lines: this.#lines, ...summary });
  }

  #add(line: Line, draft: unknown): void {
    const before = this.log.peek();
    const after = append(this.loaded.ruleSet, before, line);
    this.#lines = [...this.#lines, line];
    batch(() => {
      this.log.value = after;
      this.lastStep.value = line.kind === 'step' ? lastStepOf(before.length, line.entries) : null;
      this.draft.value = draft;
      this.store();
    });
  }
}
