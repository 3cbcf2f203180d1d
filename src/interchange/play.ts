import type { Remark } from './remarks';

export interface PlayPlayer {
  readonly name: string;
  readonly score: number | null;
  readonly winner: boolean;
  readonly place?: number;
  /** The file's own id for this person, where two people can share a name. */
  readonly id?: string;
  readonly guest?: boolean;
}

/** A finished match as another program or a spreadsheet tells it. */
export interface Play {
  readonly game: string;
  /** `YYYY-MM-DD` on the wall calendar. */
  readonly date: string;
  readonly players: readonly PlayPlayer[];
  /** `HH:MM:SS` on the wall clock. Without it, `date` names the game night. */
  readonly time?: string;
  readonly id?: string;
  /** The file itself says who won. Otherwise the readers mark no winner, and `settled` does. */
  readonly decided?: boolean;
  readonly lowestWins?: boolean;
  /** Kept, but out of the statistics. */
  readonly ignored?: boolean;
  readonly minutes?: number;
  readonly note?: string;
}

export interface Plays {
  readonly plays: Play[];
  readonly warnings: Remark[];
}
