import { t } from '@lingui/core/macro';
import { useEffect } from 'preact/hooks';
import { eventsOf } from '../../engine/dealer';
import type { Step } from '../../engine/log';
import { describeStep } from '../../game-kit/step-wording';
import type { RunningMatch } from '../../match/running-match';
import { useServices } from '../../ui/services';

/** Tells each new step to screen readers and, with spoken calls on, to the table. */
export function useCommentary(match: RunningMatch): void {
  const { announce, say } = useServices();
  useEffect(
    () =>
      match.lastStep.subscribe((lastStep) => {
        const step = match.log.peek().current.last;
        if (!lastStep || !step) return;
        announce(announcementOf(match, step));
        const call = spokenCallOf(match, step);
        if (call) say(call);
      }),
    [match],
  );
}

/** What just happened, and whose turn it has become. */
function announcementOf({ loaded, seating, result }: RunningMatch, last: Step): string {
  const { name } = seating.peek();
  const [before, after] = [last.before, last.after].map(({ state }) => loaded.ruleSet.referee.turnStatus(state).turn);
  const step = describeStep(loaded, last, name);
  if (typeof after !== 'number' || after === before || result.peek()) return step;
  const player = name(after);
  return step ? t`${step}. ${player}’s turn` : t`${player}’s turn`;
}

/** The game is given only the referee's events and states, so it has no secret to say. */
function spokenCallOf({ loaded, seating }: RunningMatch, { entries, before, after }: Step): string | null | undefined {
  return loaded.screens.spokenCall?.(
    { events: eventsOf(entries), state: after.state },
    before.state,
    seating.peek().name,
  );
}
