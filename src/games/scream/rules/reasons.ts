/** Why the referee refuses an event. Logs keep the code of an overruled refusal, so a code never changes. */
export type RefereeReason =
  | 'already-screamed'
  | 'campsite-missing'
  | 'face-up-cards-differ'
  | 'no-such-card'
  | 'out-of-turn'
  | 'own-claim'
  | 'round-over'
  | 'round-in-play'
  | 'screamer-has-no-turn'
  | 'sitting-out'
  | 'wrong-sum';

/** Why the dealer refuses a move, or an event that someone tapped. */
export type DealerReason =
  | 'cannot-name'
  | 'card-stays-put'
  | 'dealer-does-that'
  | 'discards-closed'
  | 'face-up-cards-differ'
  | 'mid-turn'
  | 'must-exchange'
  | 'no-action'
  | 'no-discards'
  | 'not-now'
  | 'nothing-to-exchange'
  | 'out-of-reach'
  | 'pick-more'
  | 'scream-taken'
  | 'sitting-out'
  | 'too-many-to-scream';
