import { t } from '@lingui/core/macro';
import { isBallotEvent } from '../engine/ballot';
import { type Change, type MatchLog, type Step, stepsOf } from '../engine/log';
import type { EventOf, GameTypes } from '../engine/referee';
import { isTableEvent } from '../engine/table';
import { dotted } from '../ui/words';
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

/** Each entry of a step in words, from its public parts alone. Empty where there is nothing to tell. */
export function describeEntries({ ruleSet, screens, deck }: LoadedGame, step: Step, name: Names): string[] {
  let { state } = step.before;
  return step.entries.map(({ event, seen }) => {
    const before = state;
    if (event) state = ruleSet.referee.apply(before, event);
    return dotted(
      seen === undefined ? null : deck?.narrate(seen, name),
      event && (screens.describe(event, before, name) ?? describeCommon(event, name)),
    );
  });
}

export function describeStep(loaded: LoadedGame, step: Step, name: Names): string {
  return dotted(...describeEntries(loaded, step, name));
}

/** What just happened: a correction as it now reads, or else the latest step. */
export function describeLastChange(loaded: LoadedGame, log: MatchLog, name: Names): string {
  const { change, last } = log.current;
  if (change?.kind !== 'correction') return describeLatest(loaded, last, name);
  const right = stepsOf(log).find(({ id }) => id === change.step.id);
  const step = right && describeStep(loaded, right, name);
  return step ? t`Corrected: ${step}` : t`Struck out: ${{ step: describeStep(loaded, change.step, name) }}`;
}

/** The latest step that has something to tell. */
function describeLatest(loaded: LoadedGame, last: Step | null, name: Names): string {
  for (let step = last; step; step = step.previous) {
    const text = describeStep(loaded, step, name);
    if (text) return text;
  }
  return '';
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
