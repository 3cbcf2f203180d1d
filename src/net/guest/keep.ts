import { ResultSchema, validRows } from '../../records/schemas';
import { db } from '../../storage/database';
import { enrol, playerNamed } from '../../storage/players';
import { flush, saveTrouble, write } from '../../storage/writer';
import type { View } from '../protocol/view';

/** Adds the result to this phone's history, under its own players of the same names. False if it is not yet stored. */
export async function keep({ result, facts }: NonNullable<View['ending']>): Promise<boolean> {
  const seated = new Set<string>();
  const seats = result.seats.map(({ name, ...seat }) => {
    if (!name) return { ...seat, player: null };
    const { id } = playerNamed(name) ?? enrol(name);
    // Nobody sits twice, so a namesake is kept as a guest.
    if (seated.has(id)) return { ...seat, player: null, name };
    seated.add(id);
    return { ...seat, player: id };
  });
  const { id, game } = result;
  write(`kept/${id}`, () =>
    db.transaction('rw', db.matches, db.results, db.facts, async () => {
      // A second tab on the table phone shares its database, and the match there is the original.
      if (await db.matches.get(id)) return;
      const note = validRows(ResultSchema, [await db.results.get(id)])[0]?.note;
      await Promise.all([
        db.results.put({ ...result, seats, ...(note && { note }) }),
        db.facts.put({ id, game, facts }),
      ]);
    }),
  );
  await flush();
  return saveTrouble.peek() === null;
}
