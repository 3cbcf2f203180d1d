import { expect } from 'vitest';
import { positionOf, stepsOf } from '../../src/engine/log';
import { parseMatch } from '../../src/play/parse-match';
import { db } from '../../src/storage/database';
import { readMatch } from '../../src/storage/matches';
import { NightSchema, PackSchema, PlayerSchema, ResultSchema, soundRows } from '../../src/storage/records';

/** What people see when they open everything in the database. It names no stored shape, so a migration leaves it alone. */
export async function openEverything() {
  const players = soundRows(PlayerSchema, await db.players.toArray());
  const name = ({ player, bot }) => players.find(({ id }) => id === player)?.name ?? (bot ? 'a bot' : 'a guest');
  const matches = {};
  for (const id of await db.matches.toCollection().primaryKeys()) {
    const parsed = await parseMatch(await readMatch(id));
    expect(parsed.ok, `${id}: ${parsed.message}`).toBe(true);
    const { loaded, record, log } = parsed.value;
    const { referee, dealer } = loaded.officials;
    const position = positionOf(log);
    const places = referee.outcome(position.state)?.places ?? null;
    matches[id] = {
      seats: record.sitters.map(name),
      steps: stepsOf(log).length,
      canRedo: log.undone.length > 0,
      scores: referee.scores(position.state),
      turn: referee.glance(position.state).turn,
      waitingFor: dealer && !places ? dealer.waitingFor(position) : null,
      places,
    };
  }
  const results = soundRows(ResultSchema, await db.results.toArray()).map(({ id, night, title, status, seats }) => {
    const standings = seats.map((seat) => `${name(seat)} ${seat.score} #${seat.place}${seat.winner ? ' won' : ''}`);
    return `${id}: ${night}, ${title}, ${status}: ${standings.join(', ')}`;
  });
  return {
    matches,
    results,
    open: await db.bookmarks.toCollection().primaryKeys(),
    nights: soundRows(NightSchema, await db.nights.toArray()).map(({ id, name, note }) => `${id} ${name}: ${note}`),
    packs: soundRows(PackSchema, await db.packs.toArray()).map(({ name, dilemmas }) => [name, ...dilemmas]),
  };
}
