import type { NotAMeld } from './near-miss';

export type LayOffReason = 'no-cards' | 'no-such-card' | 'does-not-fit';

type RefereeReason =
  | 'not-their-turn'
  | 'no-such-roll'
  | 'roll-again'
  | 'not-yourself'
  | 'no-more-copies'
  | 'already-laid'
  | 'no-such-meld'
  | 'meld-closed'
  | 'old-cards-moved'
  | 'needs-name'
  | 'needs-vote'
  | 'no-judges'
  | 'one-proposal'
  | 'judges-are-out'
  | 'no-points'
  | 'below-zero';

type DealerReason =
  | 'already-drawn'
  | 'no-discards'
  | 'draw-first'
  | 'not-in-hand'
  | 'just-taken'
  | 'too-late-to-meld'
  | 'finish-the-turn'
  | 'dealers-job';

/** Every code with which Scrummy refuses. Logs store them, so none can be renamed. */
export type Reason = NotAMeld['reason'] | LayOffReason | RefereeReason | DealerReason;
