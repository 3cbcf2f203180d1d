import { batch, type Signal, signal } from '@preact/signals';
import { type Action, decide } from '../../engine/action';
import { eventsOf } from '../../engine/dealer';
import { type Step, stepsOf } from '../../engine/log';
import { secureRandom } from '../../engine/random';
import { ALLOWED } from '../../engine/result';
import { present, type Seat } from '../../engine/table';
import type { Onlooker, Playable, TableMatch } from '../../game-kit/match-props';
import type { RefusalPrompt } from '../../game-kit/RefusalDialog';
import type { RunningMatch } from '../../match/running-match';

export type MatchDialog = 'menu' | 'chart' | 'log' | 'players' | 'options' | 'look' | 'room' | 'chairs' | 'too-few';

/** What the table phone's screens can do to a match, and which dialog is open over it. Refusals open a dialog too. */
export class MatchControls {
  readonly refusalPrompt: Signal<RefusalPrompt | null> = signal(null);
  /** Kept here, so that it stays open when the screen beneath it is replaced. */
  readonly dialog: Signal<MatchDialog | null> = signal(null);
  /** The seat of someone who asked to see their cards out of turn. */
  readonly lookingSeat: Signal<Seat | null> = signal(null);
  /** The entry that a game's screen asked to correct. */
  readonly correcting: Signal<{ readonly step: Step; readonly entry: number } | null> = signal(null);
  readonly match: RunningMatch;

  constructor(match: RunningMatch) {
    this.match = match;
  }

  /** `onPlayed` runs with the step, whether that is at once or when the table has allowed it. */
  attempt(action: Action, onPlayed?: () => void): boolean {
    const result = batch(() => {
      const played = this.match.act(action);
      if (played.ok) onPlayed?.();
      return played;
    });
    if (result.ok) {
      if (this.#leavesTooFew(action)) this.dialog.value = 'too-few';
      return true;
    }
    const overrulable = action.kind === 'tap' && !result.final;
    this.refusalPrompt.value = {
      refusal: { ...result, final: !overrulable },
      allow: overrulable ? () => this.attempt({ ...action, overrule: true }, onPlayed) : null,
    };
    return false;
  }

  #leavesTooFew(action: Action): boolean {
    const { position, result, loaded } = this.match;
    const someoneLeft = action.kind === 'tap' && action.events.some(({ type }) => type === 'left');
    return someoneLeft && !result.peek() && present(position.peek().state.table).length < loaded.game.seats.min;
  }

  /** The people on this phone who have cards to look at. */
  seatsWithSecrets(): Seat[] {
    const { loaded, position, localSeats } = this.match;
    const { dealer } = loaded.ruleSet;
    return dealer ? localSeats.value.filter((seat) => dealer.hasSecret?.(position.value, seat) ?? true) : [];
  }

  /** This and the next two build the `match` that a game's screens are given. */
  onlooker(): Onlooker {
    const { seating, position, lastStep, now } = this.match;
    return { ...seating.value, state: position.value.state, lastStep: lastStep.value, now };
  }

  playable(): Playable {
    return {
      ...this.onlooker(),
      atTable: true,
      localSeats: this.match.localSeats.value,
      tap: (...events) => this.attempt({ kind: 'tap', events }),
      call: (seat, id) => this.attempt({ kind: 'call', seat, id }),
      vote: (seat, vote) => this.attempt({ kind: 'vote', seat, vote }),
      reveal: () => this.attempt({ kind: 'reveal' }),
    };
  }

  table(): TableMatch {
    const { match } = this;
    const change = match.log.value.redoable;
    return {
      ...this.playable(),
      random: secureRandom,
      draft: match.draft.value,
      setDraft: (draft) => match.setDraft(draft),
      undone: change?.kind === 'step' ? eventsOf(change.step.entries) : [],
      correct: (fits) => {
        const found = stepsOf(match.log.peek()).map((step) => ({
          step,
          entry: step.entries.findIndex(({ event }) => event && fits(event, step.before.state)),
        }));
        this.correcting.value = found.findLast(({ entry }) => entry >= 0) ?? null;
      },
      check(...events) {
        const decision = decide(match.loaded.ruleSet, match.position.peek(), { kind: 'tap', events }, match.world());
        return decision.ok ? ALLOWED : decision;
      },
    };
  }
}
