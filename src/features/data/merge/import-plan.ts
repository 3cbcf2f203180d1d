import type { ResultRecord } from '../../../records/schemas';
import type { UncheckedRecords } from '../../../records/unchecked';
import type { UndecidedGame } from './how-won';
import type { Identity, Mapping } from './people';

/** What people changed in the preview. */
export interface Choices {
  /** By the id of the person in the file. */
  readonly people: ReadonlyMap<string, Identity>;
  /** By the key of an `UndecidedGame`. */
  readonly lowestWins: ReadonlyMap<string, boolean>;
  /** Whether to bring back what the file holds and this phone has deleted. */
  readonly bringBack: boolean;
  /** Until people choose, the plan says what suits the matches. */
  readonly changed?: Handling;
}

/** What becomes of matches that differ between the phone and a file. `add` takes edited rows for new matches. */
export type Handling = 'update' | 'keep' | 'add';

/** Those matches, as the phone has them. */
export interface ChangedInFile {
  readonly matches: readonly ResultRecord[];
  readonly handling: Handling;
  /** Some were paired only by their likeness, and may be other matches. */
  readonly mayBeNew: boolean;
}

const NONE = {
  // Each of the file's matches is counted in at most one of these five.
  added: 0,
  duplicates: 0,
  /** On the phone, but played further or edited later in the file. */
  updated: 0,
  /** Their logs went different ways. Both are kept, and one counts until someone chooses. */
  diverged: 0,
  /** On the phone, but deleted later in the file. */
  removed: 0,

  /** Among the duplicates: the file has other scores for them, and the phone's stay. */
  disputed: 0,
  /** Among the duplicates: entered on both phones. They count once, and History can tell them apart. */
  twins: 0,
  /** Matches that the phone has deleted. With `bringBack` they are among those added, and otherwise in none of the five. */
  deleted: 0,
  deletedPacks: 0,

  /** New people, and new or changed rows of the other tables. */
  players: 0,
  nights: 0,
  packs: 0,
  memos: 0,
};

export type Counts = typeof NONE;

export function noCounts(): Counts {
  return { ...NONE };
}

/** All that an import would do. */
export interface ImportPlan {
  /** What `applyPlan` merges into the phone's records. */
  readonly records: UncheckedRecords;
  readonly isRestore: boolean;
  readonly counts: Counts;
  /** A result for each match that is added or changed; null for one that is open or damaged. */
  readonly changes: readonly (ResultRecord | null)[];
  /** How many matches the phone has. */
  readonly stored: number;
  readonly mappings: readonly Mapping[];
  readonly undecidedGames: readonly UndecidedGame[];
  readonly changed: ChangedInFile | null;
  /** Records that cannot be read; they come along as they are. */
  readonly damaged: number;
  /** Matches in which two seats are the same player. The better seat counts. */
  readonly seatedTwice: number;
}
