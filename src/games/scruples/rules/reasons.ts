/** Why the referee refuses an event. Logs store these codes, so they never change. */
type RefereeReason =
  | 'asking-yourself'
  | 'not-your-turn'
  | 'already-asked'
  | 'laps-are-up'
  | 'fifth-spent'
  | 'one-fifth-a-question'
  | 'ask-someone-else'
  | 'nobody-else-to-ask'
  | 'no-answer'
  | 'own-answer'
  | 'last-card'
  | 'asker-first'
  | 'called-first'
  | 'too-many-chips'
  | 'not-a-count'
  | 'challenge-under-way'
  | 'question-under-way'
  | 'hands-unknown'
  | 'out-of-order';

/** Why the dealer of a digital deck refuses a move or an event. */
type DealerReason = 'dealers-job' | 'not-in-hand' | 'no-spare-card' | 'too-few-dilemmas';

export type Reason = RefereeReason | DealerReason;
