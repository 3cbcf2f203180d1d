import * as v from 'valibot';
import { sum } from '../../../engine/lists';

const WHOLE_DIGITS = 9;
const DECIMALS = 3;

const SCALE = 10 ** DECIMALS;

export const PointsSchema = v.pipe(v.number(), v.gtValue(-(10 ** WHOLE_DIGITS)), v.ltValue(10 ** WHOLE_DIGITS));

/** Adds in whole thousandths, so that 0.1 and 0.2 tie with 0.3. */
export function addPoints(points: readonly number[]): number {
  return sum(points.map((each) => Math.round(each * SCALE))) / SCALE;
}

export function isPoints(number: number): boolean {
  return v.is(PointsSchema, number) && addPoints([number]) === number;
}
