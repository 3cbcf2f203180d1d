import type { ResultRecord, Sitter } from '../records/schemas';
import type { RefusedFile, Remark } from './remarks';

export interface PlayPlayer {
  readonly name: string;
  readonly score: number | null;
  readonly winner: boolean;
  readonly place?: number;
  /** The file's own id for this person, where two people can share a name. */
  readonly id?: string;
  readonly guest?: boolean;
  /** The file gives this guest no name. Readers leave `name` empty, and the entry points put “Guest” in it. */
  readonly nameless?: boolean;
  readonly team?: number;
  /** An opponent that the game plays by itself. */
  readonly automated?: boolean;
  readonly bot?: Sitter['bot'];
  /** The score in each of the play's `categories`. */
  readonly categoryScores?: (number | null)[];
}

/** A finished match as another program or a spreadsheet tells it. */
export interface Play extends Readonly<Pick<ResultRecord, 'kind' | 'location' | 'categories' | 'starter' | 'forfeit'>> {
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
  /** Where it did not reach its usual end. */
  readonly ended?: 'ended-early' | 'abandoned';
  readonly digital?: boolean;
  readonly minutes?: number;
  readonly note?: string;
}

/** A play with the number of its first row, or its own number in the file. */
export interface NumberedPlay {
  readonly number: number;
  readonly play: Play;
}

export interface Plays {
  readonly plays: Play[];
  readonly warnings: Remark[];
  /** The first bad cell, row or play, for a caller that would rather refuse the file than read the rest. */
  readonly firstFault?: RefusedFile;
}
