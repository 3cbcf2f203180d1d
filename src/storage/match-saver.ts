import { randomId } from '../engine/random';
import { type Known, type StoredMatch, unsavedMatches, writeMatch } from './matches';
import { write } from './writer';

/** Another tab had played on from the same point. `copy` is the id under which this tab's own steps were kept. */
export interface Conflict {
  readonly copy: string | null;
}

const tabs = new BroadcastChannel('tableside.matches');

export function onSavedElsewhere(listener: (id: string) => void): void {
  tabs.addEventListener('message', ({ data }: MessageEvent<unknown>) => typeof data === 'string' && listener(data));
}

function setUnsaved(id: string, match: StoredMatch | null): void {
  const matches = new Map(unsavedMatches.peek());
  if (match) matches.set(id, match);
  else matches.delete(id);
  unsavedMatches.value = matches;
}

function copyOf(match: StoredMatch, id: string): StoredMatch {
  const { record, bookmark, result } = match;
  return {
    ...match,
    record: { ...record, id },
    bookmark: bookmark && { ...bookmark, id },
    result: result && { ...result, id },
  };
}

/** Saves one match as it changes, writing only its new lines, and never over another tab's. */
export class MatchSaver {
  known: Known;
  readonly #onConflict: (conflict: Conflict) => Promise<void>;

  constructor(known: Known, onConflict: (conflict: Conflict) => Promise<void>) {
    this.known = known;
    this.#onConflict = onConflict;
  }

  save(match: StoredMatch): void {
    const { id } = match.record;
    setUnsaved(id, match);
    write(`match/${id}`, () => this.#writeLatest(id));
  }

  async #writeLatest(id: string): Promise<void> {
    const match = unsavedMatches.peek().get(id);
    if (!match) return;
    if ((await writeMatch(match, this.known)) === 'conflict') return this.#giveWay(match);
    this.known = { lines: match.lines.length, record: match.record };
    if (unsavedMatches.peek().get(id) === match) setUnsaved(id, null);
    tabs.postMessage(id);
  }

  /** One tap that lost a race is dropped, and the user told. More than that is play worth keeping, as a copy. */
  async #giveWay(match: StoredMatch): Promise<void> {
    const copy = match.lines.length - this.known.lines > 1 ? randomId() : null;
    if (copy) await writeMatch(copyOf(match, copy), { lines: 0, record: null });
    setUnsaved(match.record.id, null);
    await this.#onConflict({ copy });
    // Taps made meanwhile were built on the lines that lost.
    setUnsaved(match.record.id, null);
  }
}
