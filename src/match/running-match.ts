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
import { storedSteadyTime } from '../platform/steady-time';
import { editedSitters, fitsItsLog, identified, shownResult } from '../records/edited-match';
import { seatChange } from '../records/match-edits';
import { sameJson } from '../records/order';
import type { MatchEdits, MatchRecord, MatchVersion, ResultRecord, Sitter } from '../records/schemas';
import type { MatchSaver } from '../storage/match-saver';
import type { Players } from '../storage/players';
import { peopleIn } from '../ui/people';
import { DraftsByStep } from './drafts';
import type { ParsedMatch } from './parse-match';
import { currentOptions, playedAs, summarise } from './summary';

function lastStepOf(id: number, entries: readonly Entry[]): LastStep {
  return {
    id,
    events: eventsOf(entries),
    seen: entries.flatMap(({ seen }) => (seen === undefined ? [] : [seen])),
  };
}

/** A match in memory. Every change goes onto the screen at once and then to its saver. */
export class RunningMatch {
  readonly loaded: LoadedGame;
  readonly log: Signal<MatchLog>;
  readonly draft: Signal<unknown>;
  /** The time of the match's clocks and log. It does not follow the phone's time backwards. */
  readonly now: () => number;
  readonly lastStep = signal<LastStep | null>(null);
  readonly #drafts = new DraftsByStep();
  /** Seats that play on phones of their own. */
  readonly remoteSeats = signal<readonly Seat[]>([]);
  /** The seat whose hand this phone is in a room, if it is anyone's. */
  readonly ownSeat = signal<Seat | null>(null);

  /** With whoever sits in each seat now. */
  readonly record = computed((): MatchRecord => {
    const setup = this.#setup.value;
    return {
      ...setup,
      sitters: identified(editedSitters(setup.sitters, this.#edits.value), this.#players.identify.value),
    };
  });
  /** As stored, so that a later fix to a rule does not rewrite an old winner, and with what History changed on it. */
  readonly result = computed((): ResultRecord | null => {
    const match = { id: this.#setup.peek().id, result: this.#result.value, edits: this.#edits.value };
    const edits = match.edits && !fitsItsLog(match) ? { ...match.edits, scores: undefined } : match.edits;
    return shownResult({ ...match, edits }, this.#players.identify.value) ?? null;
  });
  readonly position = computed(() => positionOf(this.log.value));
  /** As they stand, for those still at the table. */
  readonly options = computed(() => currentOptions(this.loaded, this.#setup.value, this.log.value));
  /** The game's name, or the name typed on a plain sheet. */
  readonly title = computed(() => this.result.value?.title ?? playedAs(this.loaded, this.options.value).title);
  readonly seating = computed(() => seatingOf(peopleIn(this.record.value.sitters, this.#players.find)));
  readonly bots = computed(() => this.record.value.sitters.map((sitter) => sitter.bot));
  readonly characters = computed(() => this.record.value.sitters.map(({ bot, character }) => bot && character));
  /** The seats that people are playing, on any phone. */
  readonly people = computed(() => present(this.position.value.state.table).filter((seat) => !this.bots.value[seat]));
  /** Whether just one seat was given to a person, at the start or since. */
  readonly alwaysAlone = computed(
    () => this.#setup.value.sitters.filter(({ bot }, seat) => !bot || !this.bots.value[seat]).length === 1,
  );
  readonly localSeats = computed(() => this.people.value.filter((seat) => !this.remoteSeats.value.includes(seat)));

  #lines: readonly Line[];
  #facts: MatchVersion['facts'];
  readonly #setup: Signal<MatchRecord>;
  readonly #result: Signal<ResultRecord | undefined>;
  readonly #edits: Signal<MatchEdits | undefined>;
  readonly #players: Players;
  readonly #saver: MatchSaver;

  constructor({ loaded, record, lines, log, stored }: ParsedMatch, players: Players, saver: MatchSaver) {
    this.loaded = loaded;
    this.log = signal(log);
    this.draft = signal(stored.bookmark?.draft ?? null);
    this.now = storedSteadyTime('match', record.id, lines.at(-1)?.at ?? record.startedAt);
    this.#lines = lines;
    this.#facts = stored.facts;
    this.#setup = signal(record);
    this.#result = signal(stored.result);
    this.#edits = signal(stored.edits);
    this.#players = players;
    this.#saver = saver;
  }

  get lines(): readonly Line[] {
    return this.#lines;
  }

  world(): World {
    return { random: secureRandom, now: this.now() };
  }

  /** Judges an action and, if it is allowed, plays it as one step. */
  act(action: Action, marks: Pick<StepLine, 'automatic' | 'moveId' | 'enteredBy'> = {}): Result<void> {
    const world = this.world();
    const decision = decide(this.loaded.ruleSet, this.position.peek(), action, world);
    if (!decision.ok) return decision;
    const { entries, overruled } = decision.value;
    const line: StepLine = { kind: 'step', at: world.now, entries, ...(overruled && { overruled }), ...marks };
    this.#add(line);
    return ALLOWED;
  }

  undo(): void {
    this.#add({ kind: 'undo', at: this.now() });
  }

  redo(): void {
    this.#add({ kind: 'redo', at: this.now() });
  }

  correct(line: CorrectionLine): void {
    this.#add(line);
  }

  setDraft(draft: unknown): void {
    this.draft.value = draft;
    this.store();
  }

  /** Names a seat, gives it to a bot or takes it back. The next free number makes a seat for a joiner. */
  setSitter(seat: Seat, sitter: Sitter): void {
    const setup = this.#setup.peek();
    const before = this.record.peek().sitters[seat];
    batch(() => {
      if (!before) this.#setup.value = { ...setup, sitters: [...setup.sitters, sitter] };
      else
        this.#edits.value = this.#saver.change(
          this.#edits.peek() ?? { id: setup.id },
          seatChange(String(seat), before, sitter),
        );
      this.store();
    });
  }

  /** Takes on what another tab, History or a restore has stored. */
  catchUp({ record, lines, log, stored }: ParsedMatch, sameLog: boolean): void {
    const update = <T>(held: Signal<T>, value: T): void => {
      if (!sameJson(held.peek(), value)) held.value = value;
    };
    this.#lines = lines;
    this.#facts = stored.facts;
    batch(() => {
      update(this.#setup, record);
      update(this.#result, stored.result);
      update(this.#edits, stored.edits);
      update(this.draft, stored.bookmark?.draft ?? null);
      if (sameLog) return;
      this.log.value = log;
      this.lastStep.value = null;
    });
  }

  store(): void {
    const [record, log, result] = [this.#setup.peek(), this.log.peek(), this.#result.peek()];
    // A result is worked out again only when the log has grown.
    const summary =
      result?.logLength === log.length
        ? { result, facts: this.#facts }
        : summarise(this.loaded, {
            record,
            log,
            draft: this.draft.peek(),
            stamp: this.#saver.stamp(),
            now: Date.now(),
          });
    this.#result.value = summary.result;
    this.#facts = summary.facts;
    this.#saver.save({ id: record.id, record, lines: [...this.#lines], ...summary, edits: this.#edits.peek() });
  }

  #add(line: Line): void {
    const before = this.log.peek();
    const after = append(this.loaded.ruleSet, before, line);
    const titleNow = (): string => playedAs(this.loaded, this.options.peek()).title;
    const title = titleNow();
    this.#lines = [...this.#lines, line];
    batch(() => {
      this.log.value = after;
      // A title that was corrected in History would hide one that is corrected here afterwards.
      const edits = this.#edits.peek();
      if (edits?.title && titleNow() !== title)
        this.#edits.value = this.#saver.change(edits, { title: { game: this.loaded.game.id, title: titleNow() } });
      this.lastStep.value = line.kind === 'step' ? lastStepOf(before.length, line.entries) : null;
      this.draft.value = this.#drafts.draftAfter(line, before, after, this.draft.peek());
      this.store();
    });
  }
}
