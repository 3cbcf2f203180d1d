import * as v from 'valibot';
import { SeatSchema } from '../../../engine/table';

/** The hands, used Fifth cards and turn that the players enter when they catch up. */
const ActualTableSchema = v.object({ hands: v.array(v.number()), fifths: v.array(SeatSchema), turn: SeatSchema });

export type ActualTable = v.InferOutput<typeof ActualTableSchema>;

export const DraftSchema = v.object({ asked: v.optional(SeatSchema), catchUp: v.optional(ActualTableSchema) });
