import { botAction, dueBot } from '../engine/bots';
import { secureRandom } from '../engine/random';
import { describeStep } from '../game-kit/step-wording';
import type { BotPace } from '../platform/settings';
import type { RunningMatch } from './running-match';

const PAUSE_MS = { slow: 2000, normal: 1100, fast: 250 };

/** The body of an effect: if a bot is due, it moves once people have had time to read the step before. */
export function runBots(match: RunningMatch, pace: BotPace): (() => void) | undefined {
  const { ruleSet } = match.loaded;
  const position = match.position.value;
  const bots = match.bots.value;
  if (dueBot(ruleSet, position, bots) === null) return undefined;

  const { last } = match.log.peek().current;
  const toRead = last && describeStep(match.loaded, last, match.seating.peek().name);
  const timer = setTimeout(
    () => {
      const action = botAction(ruleSet, position, bots, secureRandom);
      if (action) match.act(action, { automatic: true });
    },
    PAUSE_MS[pace] / (toRead ? 1 : 5),
  );
  return () => clearTimeout(timer);
}
