import type { SeatLimits } from '../../engine/table';

export const SHEET_SEATS: SeatLimits = { min: 1, max: 20 };
