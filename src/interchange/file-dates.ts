import { ok } from '../engine/result';
import type { Answers } from './answers';
import { type DateOrder, type Readings, readingsOf, type WallTime } from './dates';
import { askFor, type FileResult, type RemarkValues } from './remarks';
import type { Warnings } from './warnings';

interface Written {
  readonly text: string;
  /** Of the row or play. */
  readonly number: number;
}

/** An order wins a file that has both if this many times as many dates fit only it. */
const CLEAR_MAJORITY = 4;

/**
 * Gives each item its date. All the dates of a file are read together, since one `18/12` settles what `03/04` means.
 * An item whose date cannot be read is left out, unless the answers have a date for it.
 */
export function withDates<T extends Written>(
  items: readonly T[],
  answers: Answers,
  cost: 'cost/row' | 'cost/play',
  warnings: Warnings,
): FileResult<{ item: T; when: WallTime }[]> {
  const readings = new Map<string, Readings & Written>();
  for (const { text, number } of items)
    if (!readings.has(text)) readings.set(text, { ...readingsOf(text), text, number });
  const order = orderOf([...readings.values()], answers.dateOrder, warnings);
  if (!order.ok) return order;
  const dayOf = (read: Readings | undefined): string | null => read?.[order.value] ?? read?.dmy ?? read?.mdy ?? null;
  warnOfShortYears([...readings.values()], dayOf, warnings);

  const given = answers.date ? dayOf(readingsOf(answers.date)) : null;
  return ok(
    items.flatMap((item) => {
      const { text, number } = item;
      const read = readings.get(text);
      const date = dayOf(read);
      if (!date) {
        warnings.addFault(number, given ? 'cost/given-date' : cost, text ? 'bad-date' : 'missing-date', { text });
        return given ? [{ item, when: { date: given } }] : [];
      }
      if (read?.assumed) warnings.add(number, read.assumed);
      return [{ item, when: read?.time ? { date, time: read.time } : { date } }];
    }),
  );
}

function orderOf(
  dates: readonly (Readings & Written)[],
  asked: DateOrder | undefined,
  warnings: Warnings,
): FileResult<DateOrder> {
  const valuesOf = ({ text, number }: Written): RemarkValues => ({ where: warnings.locate(number), text });
  const dayFirst = dates.filter(({ dmy, mdy }) => dmy && !mdy);
  const monthFirst = dates.filter(({ dmy, mdy }) => mdy && !dmy);
  const either = dates.find(({ dmy, mdy }) => dmy && mdy && dmy !== mdy);
  const [[dmy], [mdy]] = [dayFirst, monthFirst];
  const usual = dayFirst.length >= monthFirst.length ? 'dmy' : 'mdy';
  if (dmy && mdy) {
    const values = { ...valuesOf(dmy), otherWhere: warnings.locate(mdy.number), otherText: mdy.text };
    const counts = [dayFirst.length, monthFirst.length];
    const isClear = Math.max(...counts) >= CLEAR_MAJORITY * Math.min(...counts);
    if (either && !asked && !isClear) return askFor('dateOrder', 'mixed-dates', values);
    warnings.addFault(dmy.number, 'cost/date-order', 'mixed-dates', values);
    return ok(asked ?? usual);
  }
  const proof = dmy ?? mdy;
  if (!proof) return either && !asked ? askFor('dateOrder', 'ambiguous-dates', valuesOf(either)) : ok(asked ?? usual);
  if (asked && asked !== usual) warnings.add(proof.number, 'other-date-order', { text: proof.text });
  return ok(usual);
}

/** `26-12-18` could begin with its year. One such date that cannot settles it for all. */
function warnOfShortYears(
  dates: readonly (Readings & Written)[],
  dayOf: (read: Readings) => string | null,
  warnings: Warnings,
): void {
  const short = dates.filter((read) => read.ymd !== undefined && dayOf(read));
  const doubtful = short.every(({ ymd }) => ymd) && short.find((read) => read.ymd !== dayOf(read));
  if (doubtful) warnings.add(doubtful.number, 'short-year', { text: doubtful.text, date: dayOf(doubtful) ?? '' });
}
