import * as v from 'valibot';

// Apart from table.ts, so that the first screen can check stored rows without loading the table's rules.
export const SeatSchema = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(999));
