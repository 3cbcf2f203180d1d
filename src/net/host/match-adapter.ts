import { computed, type ReadonlySignal } from '@preact/signals';
import type { Action } from '../../engine/action';
import type { StepLine } from '../../engine/line';
import type { MatchLog } from '../../engine/log';
import type { RuleSet } from '../../engine/position';
import type { Result } from '../../engine/result';
import type { Seat } from '../../engine/table';
import type { LiveMatches } from '../../match/live-matches';
import type { RunningMatch } from '../../match/running-match';
import type { View } from '../protocol/view';
import { type PublicFacts, publicFactsOf } from './public-facts';
import { takenBackFrom } from './taken-back';

/** All that a `Host` may read of a running match, and do to it. */
export interface MatchAdapter {
  readonly id: string;
  readonly game: string;
  readonly ruleSet: RuleSet;
  readonly log: ReadonlySignal<MatchLog>;
  readonly publicFacts: ReadonlySignal<PublicFacts>;
  /** The player in each seat, or null where it has no name. */
  readonly players: ReadonlySignal<readonly (string | null)[]>;
  now(): number;
  /** Whether any line of the log has this id, even one that was undone. */
  hasPlayed(moveId: string): boolean;
  play(action: Action, marks: Pick<StepLine, 'moveId' | 'enteredBy'>): Result<void>;
  takenBack(seat: Seat): View['takenBack'];
  /** Waits for the writes under way, and says whether all that has been played is stored. */
  saved(): Promise<boolean>;
}

export function adaptMatch(matches: LiveMatches, match: RunningMatch): MatchAdapter {
  const { id, game } = match.record.peek();
  return {
    id,
    game,
    ruleSet: match.loaded.ruleSet,
    log: match.log,
    publicFacts: computed(() => publicFactsOf(match, (player) => matches.store.players.find(player)?.name)),
    players: computed(() => match.record.value.sitters.map(({ player }) => player)),
    now: match.now,
    hasPlayed: (moveId) => match.lines.some((line) => line.kind === 'step' && line.moveId === moveId),
    play: (action, marks) => match.act(action, marks),
    takenBack: (seat) => takenBackFrom(match, seat),
    saved: () => matches.store.flush().then(() => matches.isSaved(id)),
  };
}
