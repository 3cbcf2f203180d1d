import { db } from '../../storage/database';
import { enrol, playerNamed } from '../../storage/players';
import { flush, saveTrouble, write } from '../../storage/writer';
import type { View } from '../protocol/messages';

/** Adds the result to this phone's history, under its own players of the same names. False if it is not yet stored. */
export async function keep({ result, facts }: NonNullable<View['ending']>): Promise<boolean> {
  const seats = result.seats.map(({ name, ...seat }) => ({
    ...seat,
    player: name ? (playerNamed(name) ?? enrol(name)).id : null,
  }));
  const { id, game } = result;
  write(`kept/${id}`, () =>
    db.transaction('rw', db.matches, db.results, db.facts, async () => {
      // A second tab on the table phone shares its database, and the match there is the original.
      if (await db.matches.get(id)) return;
      await Promise.all([db.results.put({ ...result, seats }), db.facts.put({ id, game, facts })]);
    }),
  );
  await flush();
  return saveTrouble.peek() === null;
}
