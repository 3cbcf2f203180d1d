import { isBallotEvent } from '../engine/ballot';
import { type MatchLog, type Step, stepsOf, type UndoPoint } from '../engine/log';
import type { EventOf, GameTypes } from '../engine/referee';
import type { Refusal } from '../engine/result';
import { isTableEvent } from '../engine/table';
import type { LoadedGame } from '../match/loaded-game';
import { dotted } from '../ui/words';
import type { Explanation } from './game-screens';
import type { Names } from './match-props';

function describeCommon(event: EventOf<GameTypes>, name: Names): string | null {
  if (!isTableEvent(event) && !isBallotEvent(event)) return null;
  switch (event.type) {
    case 'joined':
      return `${name(event.seat)} joined`;
    case 'left':
      return `${name(event.seat)} left`;
    case 'turn-handed':
      return `The turn passed to ${name(event.seat)}`;
    case 'ended-early':
      return 'The match was ended early';
    case 'abandoned':
      return 'The match was abandoned';
    case 'vote-cast':
      return `${name(event.seat)} voted`;
    case 'voter-excused':
      return `${name(event.seat)} was left out of the vote`;
    case 'votes-revealed':
      return 'The votes were revealed';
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
  const text = right && describeStep(loaded, right, name);
  return text ? `Corrected: ${text}` : `Struck out: ${describeStep(loaded, change.step, name)}`;
}

/** The latest step that has something to tell. */
function describeLatest(loaded: LoadedGame, last: Step | null, name: Names): string {
  for (let step = last; step; step = step.previous) {
    const text = describeStep(loaded, step, name);
    if (text) return text;
  }
  return '';
}

/** What undoing this version takes back. */
export function describeChange(loaded: LoadedGame, { change }: UndoPoint, name: Names): string {
  const first = change?.step.entries[0]?.seen;
  const text =
    (change && describeStep(loaded, change.step, name)) ||
    (first !== undefined && loaded.deck?.nameSmallMove?.(first, name)) ||
    'The last tap';
  return change?.kind === 'correction' ? `The correction of “${text}”` : text;
}

export function explain({ game, screens }: LoadedGame, refusal: Refusal, name: Names): Explanation {
  const who = refusal.seat === undefined ? 'That player' : name(refusal.seat);
  const common: Record<string, string> = {
    'no-such-seat': 'There is no such seat at this table.',
    'has-left': `${who} has left the match.`,
    'table-full': `${game.name} is for ${game.seats.max} players at most.`,
    'last-player': 'The last player cannot leave. End the match instead.',
    'match-over': 'This match is over. Undo the last step to go on playing.',
    'no-vote': 'No vote is open.',
    'votes-missing': 'Not everyone has voted yet.',
    'not-a-voter': `${who} has no vote this time.`,
    'already-voted': `${who} has already voted.`,
    'not-your-move': `It is not ${who}’s move.`,
    'too-late': 'Play has moved on since then.',
  };
  return screens.explain(refusal, name) ?? { text: common[refusal.reason] ?? 'That cannot be done right now.' };
}
