import { expect } from 'vitest';
import { positionOf, stepsOf } from '../../src/engine/log';
import { parseMatch } from '../../src/match/parse-match';
import { NightSchema, PackSchema, PlayerSchema, ResultSchema, validRows } from '../../src/records/schemas';
import { db } from '../../src/storage/database';
import { readMatch } from '../../src/storage/matches';

/** What people see when they open everything in the database. It names no stored shape, so a migration leaves it alone. */
export async function openEverything() {
  const players = validRows(PlayerSchema, await db.players.toArray());
  const name = ({ player, bot }) => players.find(({ id }) => id === player)?.name ?? (bot ? 'a bot' : 'a guest');
  const matches = {};
  for (const id of await db.matches.toCollection().primaryKeys()) {
    const parsed = await parseMatch(await readMatch(id));
    expect(parsed.ok, `${id}: ${parsed.message}`).toBe(true);
    const { loaded, record, log } = parsed.value;
    const { referee, dealer } = loaded.ruleSet;
    const position = positionOf(log);
    const places = referee.outcome(position.state)?.places ?? null;
    matches[id] = {
      seats: record.sitters.map(name),
      steps: stepsOf(log).length,
      canRedo: log.undone.length > 0,
      scores: referee.scores(position.state),
      turn: referee.turnStatus(position.state).turn,
      waitingFor: dealer && !places ? dealer.waitingFor(position) : null,
      places,
    };
  }
  const results = validRows(ResultSchema, await db.results.toArray()).map(({ id, night, title, status, seats }) => {
    const standings = seats.map((seat) => `${name(seat)} ${seat.score} #${seat.place}${seat.winner ? ' won' : ''}`);
    return `${id}: ${night}, ${title}, ${status}: ${standings.join(', ')}`;
  });
  return {
    matches,
    results,
    open: await db.bookmarks.toCollection().primaryKeys(),
    nights: validRows(NightSchema, await db.nights.toArray()).map(({ id, name, note }) => `${id} ${name}: ${note}`),
    packs: validRows(PackSchema, await db.packs.toArray()).map(({ name, dilemmas }) => [name, ...dilemmas]),
  };
}
