import { changedMatch, type MatchChange } from '../records/match-edits';
import { mergeEdits } from '../records/merge-rows';
import type { MatchEdits, MatchVersion, StoredMatch } from '../records/schemas';
import type { Stamp } from '../records/stamp';
import type { UncheckedMatch } from '../records/unchecked';
import { continues, covers, endOf, hasLog } from '../records/versions';
import { readMatch } from './read-matches';
import type { Store } from './store';
import { write } from './write';

/** Another tab had played on from the same point. */
export interface Conflict {
  readonly id: string;
  /** Whether this tab's own steps were kept, as another version of the match. One tap that lost a race is not. */
  readonly kept: boolean;
}

/** Everything that is stored under a match's id. */
export async function loadMatch({ internals }: Store, id: string): Promise<UncheckedMatch> {
  await internals.open();
  return readMatch(internals.db, id);
}

export function isUnsaved({ internals }: Store, id: string): boolean {
  return internals.unsaved.peek().has(id);
}

/** Calls back with the id of each match that another tab, or an edit or a restore in this one, has written. */
export function onMatchWritten({ internals }: Store, listener: (id: string) => void): void {
  internals.listen(({ matches }) => {
    for (const id of matches) if (!internals.unsaved.peek().has(id)) listener(id);
  });
}

/** Saves one match as it changes, and never over another tab's lines. */
export class MatchSaver {
  /** The lines that are stored, exactly as they were read or written. */
  storedLines: readonly unknown[];
  /** How many times it has been asked to save. */
  saves = 0;
  readonly #store: Store['internals'];
  readonly #onConflict: (conflict: Conflict) => Promise<void>;

  constructor(store: Store, storedLines: readonly unknown[] = [], onConflict = async (_: Conflict) => {}) {
    this.storedLines = storedLines;
    this.#store = store.internals;
    this.#onConflict = onConflict;
  }

  stamp(): Stamp {
    return this.#store.stamper.next();
  }

  change(edits: MatchEdits, change: MatchChange): MatchEdits {
    return changedMatch(edits, change, this.#store.stamper);
  }

  /** It shows in Home, History and backups at once, and is written as soon as it can be. */
  save(match: StoredMatch): void {
    const { id, lines } = match;
    const { storedLines } = this;
    this.saves++;
    this.#setUnsaved(id, lines ? { ...match, lines: [...storedLines, ...lines.slice(storedLines.length)] } : match);
    this.#store.queue.add(`match/${id}`, () => this.#writeLatest(id));
  }

  #setUnsaved(id: string, match?: StoredMatch): void {
    const matches = new Map(this.#store.unsaved.peek());
    if (match) matches.set(id, match);
    else matches.delete(id);
    this.#store.unsaved.value = matches;
  }

  async #writeLatest(id: string): Promise<void> {
    const match = this.#store.unsaved.peek().get(id);
    if (!match) return;
    const { lines = [] } = match;
    const kept = lines.length - this.storedLines.length > 1;
    let conflict = false;
    const amend = (stored: StoredMatch, ours: StoredMatch): StoredMatch => {
      conflict = hasLog(ours) && hasLog(stored) && !covers(ours, stored);
      return this.#amended(stored, conflict && !kept ? { id, edits: ours.edits } : ours, conflict);
    };
    await write(this.#store, { matches: [match] }, { knownLines: this.storedLines, amend });
    if (conflict) {
      this.#setUnsaved(id);
      await this.#onConflict({ id, kept });
    } else this.storedLines = lines;
    // After a conflict, taps made meanwhile were built on the lines that lost.
    if (conflict || this.#store.unsaved.peek().get(id) === match) this.#setUnsaved(id);
  }

  /** The version being played goes on counting, and playing on brings back a match that was deleted elsewhere. */
  #amended(stored: StoredMatch, ours: StoredMatch, conflict: boolean): StoredMatch {
    const edits = mergeEdits(stored.edits, ours.edits) ?? { id: ours.id };
    const played = conflict ? stored : ours;
    const { chosen } = edits;
    const rivals = hasLog(ours) ? (stored.others?.versions ?? []) : [];
    const isChosen = (version: MatchVersion): boolean => chosen !== undefined && continues(version, chosen);
    const choose = conflict || (rivals.length > 0 && (!isChosen(played) || rivals.some(isChosen)));
    if (!choose && !edits.deleted) return ours;
    return { ...ours, edits: this.change(edits, { deleted: undefined, ...(choose && { chosen: endOf(played) }) }) };
  }
}
