import {
  type Cost,
  type FileLocation,
  type RefusalCode,
  type RefusedFile,
  type Remark,
  type RemarkValues,
  refuseFile,
  type WarningCode,
} from './remarks';

const SHOWN_NUMBERS = 5;
const SHOWN_WARNINGS = 50;

/** Gathers warnings, so that one cause gives one warning however often it occurs. */
export class Warnings {
  readonly #causes = new Map<string, Remark & { readonly numbers: Set<number> }>();
  readonly #unit: FileLocation['unit'];
  #firstFault: RefusedFile | undefined;

  constructor(unit: FileLocation['unit']) {
    this.#unit = unit;
  }

  locate(number: number): FileLocation {
    return { unit: this.#unit, numbers: [number], count: 1 };
  }

  /** `number` is that of the row or play. */
  add(number: number, code: WarningCode, values: RemarkValues = {}): void {
    this.#note(number, { code, values });
  }

  /** Something is wrong, but it spoils only part of the file. */
  addFault(number: number, cost: Cost, code: RefusalCode, values: RemarkValues = {}): void {
    this.#firstFault ??= refuseFile(code, { ...values, where: this.locate(number) });
    this.#note(number, { code, values, cost });
  }

  get firstFault(): RefusedFile | undefined {
    return this.#firstFault;
  }

  #note(number: number, remark: Remark): void {
    const key = JSON.stringify(remark);
    const cause = this.#causes.get(key) ?? { ...remark, numbers: new Set() };
    cause.numbers.add(number);
    this.#causes.set(key, cause);
  }

  /** In the order of the file. */
  list(): Remark[] {
    const causes = [...this.#causes.values()].sort(({ numbers: [one = 0] }, { numbers: [other = 0] }) => one - other);
    const shown = causes.slice(0, SHOWN_WARNINGS).map(({ values, numbers, ...remark }) => {
      const where = { unit: this.#unit, numbers: [...numbers].slice(0, SHOWN_NUMBERS), count: numbers.size };
      return { ...remark, values: { ...values, where } };
    });
    const count = causes.length - shown.length;
    return count > 0 ? [...shown, { code: 'more-warnings', values: { count } }] : shown;
  }
}
