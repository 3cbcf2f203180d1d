import type { FileLocation, Remark, RemarkValues, WarningCode } from './remarks';

const SHOWN_NUMBERS = 5;
const SHOWN_WARNINGS = 50;

/** Gathers warnings, so that one cause gives one warning however often it occurs. */
export class Warnings {
  readonly #causes = new Map<string, Remark & { readonly numbers: Set<number> }>();
  readonly #unit: FileLocation['unit'];

  constructor(unit: FileLocation['unit']) {
    this.#unit = unit;
  }

  locate(number: number): FileLocation {
    return { unit: this.#unit, numbers: [number], count: 1 };
  }

  /** `number` is that of the row or play. */
  add(number: number, code: WarningCode, values: RemarkValues = {}): void {
    const key = JSON.stringify([code, values]);
    const cause = this.#causes.get(key) ?? { code, values, numbers: new Set() };
    cause.numbers.add(number);
    this.#causes.set(key, cause);
  }

  /** In the order of the file. */
  list(): Remark[] {
    const causes = [...this.#causes.values()].sort(({ numbers: [one = 0] }, { numbers: [other = 0] }) => one - other);
    const shown = causes.slice(0, SHOWN_WARNINGS).map(({ code, values, numbers }) => {
      const where = { unit: this.#unit, numbers: [...numbers].slice(0, SHOWN_NUMBERS), count: numbers.size };
      return { code, values: { ...values, where } };
    });
    const count = causes.length - shown.length;
    return count > 0 ? [...shown, { code: 'more-warnings', values: { count } }] : shown;
  }
}
