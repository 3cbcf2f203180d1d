import { t } from '@lingui/core/macro';
import { isBallotEvent } from '../engine/ballot';
import type { Entry } from '../engine/dealer';
import type { Line } from '../engine/line';
import { type Change, type MatchLog, type Step, stepsOf } from '../engine/log';
import type { EventOf, GameTypes } from '../engine/referee';
import { isTableEvent, type Seat } from '../engine/table';
import { dotted, listOf } from '../ui/words';
import type { LoadedGame } from './loaded-game';
import type { Names } from './match-props';

function describeCommon(event: EventOf<GameTypes>, name: Names): string | null {
  if (!isTableEvent(event) && !isBallotEvent(event)) return null;
  switch (event.type) {
    case 'joined':
      return t`${{ player: name(event.seat) }} joined`;
    case 'left':
      return t`${{ player: name(event.seat) }} left`;
    case 'turn-handed':
      return t`The turn passed to ${{ player: name(event.seat) }}`;
    case 'reseated':
      return t`The order of play is now ${{ players: listOf(event.order.map(name)) }}`;
    case 'way-changed':
      return event.lighter ? t`Turns are no longer followed` : t`Every turn is followed`;
    case 'ended-early':
      return t`The match was ended early`;
    case 'abandoned':
      return t`The match was abandoned`;
    case 'vote-cast':
      return t`${{ player: name(event.seat) }} voted`;
    case 'voter-excused':
      return t`${{ player: name(event.seat) }} was left out of the vote`;
    case 'votes-revealed':
      return t`The votes were revealed`;
  }
}

/** What anyone may know of a step: the referee's state before it, and its entries without secrets or votes. */
interface PublicStep {
  readonly before: GameTypes['state'];
  readonly entries: readonly Pick<Entry, 'event' | 'seen'>[];
}

/** What just happened in a match. A corrected step is given as it stands, and a struck-out one as it was. */
interface PublicChange extends PublicStep {
  readonly kind: 'played' | 'corrected' | 'struck-out' | 'undone';
  readonly enteredBy?: Seat | undefined;
}

function publicStep({ before, entries }: Step): PublicStep {
  return { before: before.state, entries: entries.map(({ event, seen }) => ({ event, seen })) };
}

function describePublicStep({ ruleSet, screens, deck }: LoadedGame, step: PublicStep, name: Names): string[] {
  let state = step.before;
  return step.entries.map(({ event, seen }) => {
    const before = state;
    if (event) state = ruleSet.referee.apply(before, event);
    return dotted(
      seen === undefined ? null : deck?.narrate(seen, name),
      event && (screens.describe(event, before, name) ?? describeCommon(event, name)),
    );
  });
}

/** Each entry of a step in words. Empty where there is nothing to tell. */
export function describeEntries(loaded: LoadedGame, step: Step, name: Names): string[] {
  return describePublicStep(loaded, publicStep(step), name);
}

export function describeStep(loaded: LoadedGame, step: Step, name: Names): string {
  return dotted(...describeEntries(loaded, step, name));
}

/** The correction that was just made, or else the latest step that the game has words for. */
export function lastChangeOf(loaded: LoadedGame, log: MatchLog): PublicChange | null {
  const hasWords = (step: Step): boolean => describeStep(loaded, step, String) !== '';
  const { change, last } = log.current;
  if (change?.kind === 'correction') {
    const corrected = stepsOf(log).find(({ id }) => id === change.step.id);
    return corrected && hasWords(corrected)
      ? { kind: 'corrected', ...publicStep(corrected) }
      : { kind: 'struck-out', ...publicStep(change.step) };
  }
  for (let step = last; step; step = step.previous) {
    if (hasWords(step)) return { kind: 'played', ...publicStep(step), enteredBy: enteredBy(loaded, step) };
  }
  return null;
}

/** The step that Undo has just taken back, if that is the latest thing to have happened. */
export function undoneStepOf({ redoable }: MatchLog, lines: readonly Line[]): PublicChange | null {
  return redoable?.kind === 'step' && lines.at(-1)?.kind === 'undo'
    ? { kind: 'undone', ...publicStep(redoable.step) }
    : null;
}

/** On whose own phone a step was entered. With a digital deck that goes without saying. */
export function enteredBy({ deck }: LoadedGame, step: Step): Seat | undefined {
  return deck ? undefined : step.enteredBy;
}

export function describePublicChange(loaded: LoadedGame, change: PublicChange, name: Names): string {
  const step = dotted(...describePublicStep(loaded, change, name));
  switch (change.kind) {
    case 'played':
      return change.enteredBy === undefined ? step : t`${{ player: name(change.enteredBy) }}’s phone: ${step}`;
    case 'corrected':
      return t`Corrected: ${step}`;
    case 'struck-out':
      return t`Struck out: ${step}`;
    case 'undone':
      return t`Undone: ${{ step: step || t`The last tap` }}`;
  }
}

export function describeLastChange(loaded: LoadedGame, log: MatchLog, name: Names): string {
  const change = lastChangeOf(loaded, log);
  return change ? describePublicChange(loaded, change, name) : '';
}

/** What Undo takes back, or Redo brings back. */
export function describeChange(loaded: LoadedGame, change: Change, name: Names): string {
  const first = change.step.entries[0]?.seen;
  const text =
    describeStep(loaded, change.step, name) ||
    (first !== undefined && loaded.deck?.nameSmallMove?.(first, name)) ||
    t`The last tap`;
  return change.kind === 'correction' ? t`The correction of “${{ step: text }}”` : text;
}
