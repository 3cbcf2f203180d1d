import { expect } from 'vitest';
import { positionOf, stepsOf } from '../../src/engine/log';
import { parseMatch } from '../../src/match/parse-match';
import { editedSitters } from '../../src/records/edited-match';
import { loadMatch } from '../../src/storage/match-saver';
import { titleText } from '../../src/ui/words';

/** What people see when they open everything in the database. It names no stored shape, so a migration leaves it alone. */
export async function openEverything(phone) {
  const { store, db } = phone;
  const name = ({ player, bot }) => store.players.find(player)?.name ?? (bot ? 'a bot' : 'a guest');
  const matches = {};
  for (const id of await db.matches.toCollection().primaryKeys()) {
    const parsed = await parseMatch(await loadMatch(store, id));
    if (parsed.reason === 'missing') continue;
    expect(parsed.ok, `${id}: ${parsed.reason}`).toBe(true);
    const { loaded, record, log, stored } = parsed.value;
    const { referee, dealer } = loaded.ruleSet;
    const position = positionOf(log);
    const places = referee.outcome(position.state)?.places ?? null;
    matches[id] = {
      seats: editedSitters(record.sitters, stored.edits).map(name),
      steps: stepsOf(log).length,
      canRedo: log.redoable !== null,
      scores: referee.scores(position.state),
      turn: referee.turnStatus(position.state).turn,
      waitingFor: dealer && !places ? dealer.waitingFor(position) : null,
      places,
    };
  }
  const history = (await phone.history()).sort((one, other) => (one.id < other.id ? -1 : 1));
  const results = history.map(({ id, night, title, status, seats }) => {
    const standings = seats.map((seat) => `${name(seat)} ${seat.score} #${seat.place}${seat.winner ? ' won' : ''}`);
    return `${id}: ${night}, ${titleText(title)}, ${status}: ${standings.join(', ')}`;
  });
  return {
    matches,
    results,
    open: store.openMatches.value.map(({ bookmark }) => bookmark.id).sort(),
    nights: store.nights.rows.value.map(({ id, name, note }) => `${id} ${name}: ${note}`),
    packs: store.packs.rows.value.map(({ name, dilemmas }) => [name, ...dilemmas]),
  };
}
