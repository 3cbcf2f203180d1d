import { batch } from '@preact/signals';
import type { Action } from '../engine/action';
import { botAction, dueBot, obviousAction } from '../engine/bots';
import { secureRandom } from '../engine/random';
import { describeStep } from '../game-kit/step-wording';
import type { BotPace } from '../platform/settings';
import type { RunningMatch } from './running-match';

const PAUSE_MS = { slow: 2000, normal: 1100, fast: 250 };

/** Several laps of a table of bots. Skipping stops there, in case no person is left to wait for. */
const MOST_SKIPPED = 60;

/** The move that is made for someone who plays alone against bots, unless they want to be asked every time. */
export function sparedAction(match: RunningMatch, askEveryTime: boolean): Action | null {
  const [seat, ...others] = match.people.value;
  if (askEveryTime || seat === undefined || others.length > 0 || !match.localSeats.value.includes(seat)) return null;
  return obviousAction(match.loaded.ruleSet, match.position.value, seat);
}

export function isBotDue({ loaded, position, bots }: RunningMatch): boolean {
  return dueBot(loaded.ruleSet, position.value, bots.value) !== null;
}

/** Makes the next move that needs nobody's tap, and says whether there was one. */
function playAutomatically(match: RunningMatch, askEveryTime: boolean): boolean {
  const { loaded, position, bots, characters } = match;
  const action =
    botAction(loaded.ruleSet, position.peek(), bots.peek(), secureRandom, characters.peek()) ??
    sparedAction(match, askEveryTime);
  return action !== null && match.act(action, { automatic: true }).ok;
}

/** The body of an effect: such a move is made once people have had time to read the step before. */
export function runBots(match: RunningMatch, pace: BotPace, askEveryTime: boolean): (() => void) | undefined {
  if (!isBotDue(match) && !sparedAction(match, askEveryTime)) return undefined;
  const { last } = match.log.peek().current;
  const toRead = last && describeStep(match.loaded, last, match.seating.peek().name);
  const timer = setTimeout(() => playAutomatically(match, askEveryTime), PAUSE_MS[pace] / (toRead ? 1 : 5));
  return () => clearTimeout(timer);
}

/** Plays on without pauses until a person is needed. */
export function skipBots(match: RunningMatch, askEveryTime: boolean): void {
  batch(() => {
    for (let played = 0; played < MOST_SKIPPED && playAutomatically(match, askEveryTime); ) played += 1;
  });
}
