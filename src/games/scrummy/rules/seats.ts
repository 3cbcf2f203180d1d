import type { SeatLimits } from '../../../engine/table';

export const SEATS: SeatLimits = { min: 3, max: 8 };
