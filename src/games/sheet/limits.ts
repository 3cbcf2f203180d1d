import type { SeatLimits } from '../../engine/table';

export const SHEET_SEATS: SeatLimits = { min: 1, max: 20 };

/** The title of a match whose game was not named. */
export const UNTITLED = 'Score sheet';
