const SHOWN_PLACES = 5;
const SHOWN_WARNINGS = 50;
const list = new Intl.ListFormat('en-GB');

/** A piece of the file, short enough for a message. */
export function quoted(text: string): string {
  return `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;
}

/** Gathers warnings, so that one cause gives one sentence however often it occurs. */
export class Warnings {
  readonly #places = new Map<string, Set<number>>();
  readonly #unit: 'Row' | 'Play';

  constructor(unit: 'Row' | 'Play') {
    this.#unit = unit;
  }

  where(place: number): string {
    return `${this.#unit} ${place}`;
  }

  add(place: number, sentence: string): void {
    this.#places.set(sentence, (this.#places.get(sentence) ?? new Set<number>()).add(place));
  }

  sentences(): string[] {
    const causes = [...this.#places].sort(([, [one = 0]], [, [other = 0]]) => one - other);
    const shown = causes
      .slice(0, SHOWN_WARNINGS)
      .map(([sentence, places]) => `${this.#name([...places])}: ${sentence}`);
    return causes.length > shown.length ? [...shown, `Further warnings: ${causes.length - shown.length}.`] : shown;
  }

  #name(places: readonly number[]): string {
    const more = places.length > SHOWN_PLACES ? [`${places.length - SHOWN_PLACES} more`] : [];
    const named = list.format([...places.slice(0, SHOWN_PLACES).map(String), ...more]);
    return `${this.#unit}${places.length > 1 ? 's' : ''} ${named}`;
  }
}
