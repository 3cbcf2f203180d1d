import type { Position } from '../../engine/position';
import type { Seat } from '../../engine/table';
import type { RunningMatch } from '../../match/running-match';
import type { View } from '../protocol/view';

/** The last thing that this seat's phone entered, if it was undone and since then only other phones have answered too. */
export function takenBackFrom({ lines, log, loaded }: RunningMatch, seat: Seat): View['takenBack'] {
  const id = lines.findLastIndex((line) => line.kind === 'step' && line.enteredBy === seat);
  const line = lines[id];
  if (line?.kind !== 'step') return null;
  const turnAt = ({ state }: Position): Seat | null => loaded.ruleSet.referee.turnStatus(state).turn;
  for (let step = log.value.current.last; step && step.id >= id; step = step.previous) {
    if (step.id === id || step.enteredBy === undefined || turnAt(step.before) !== turnAt(step.after)) return null;
  }
  return line.entries.some(({ vote }) => vote) ? 'vote' : 'tap';
}
