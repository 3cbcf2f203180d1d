import type { Action } from '../../engine/action';
import type { MatchLog } from '../../engine/log';
import type { RuleSet } from '../../engine/position';
import type { Result } from '../../engine/result';
import type { View } from '../protocol/messages';

/** What a room needs of a running match. The room follows whatever signals these read. */
export interface HostedMatch {
  readonly id: string;
  readonly game: string;
  readonly ruleSet: RuleSet;
  log(): MatchLog;
  /** What is the same for every phone. */
  publicly(): Pick<View, 'title' | 'people' | 'lastStep' | 'latest' | 'ending'>;
  /** Whether any line of the log answers this id, even one that was undone. */
  hasPlayed(moveId: string): boolean;
  play(action: Action, moveId: string): Result<void>;
  /** Resolves with whether all that has been played is stored. */
  saved(): Promise<boolean>;
}
