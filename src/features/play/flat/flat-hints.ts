/** Says what "Lay flat on the table" does, until it has been tried. */
export const FLAT_HINT = 'flat:button';

/** Says how to match the chairs to the table, until they have been arranged or play has gone on. */
export const CHAIRS_HINT = 'flat:chairs';
