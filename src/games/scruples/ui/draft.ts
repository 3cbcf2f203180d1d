import * as v from 'valibot';
import { SeatSchema } from '../../../engine/table';

/** The table as people say it really stands. */
const StandingSchema = v.object({ hands: v.array(v.number()), fifths: v.array(SeatSchema), turn: SeatSchema });

export type Standing = v.InferOutput<typeof StandingSchema>;

export const DraftSchema = v.object({ asked: v.optional(SeatSchema), catchUp: v.optional(StandingSchema) });
