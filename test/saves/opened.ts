import { expect } from 'vitest';
import { positionOf, stepsOf } from '../../src/engine/log';
import { parseMatch } from '../../src/match/parse-match';
import { editedSitters } from '../../src/records/edited-match';
import { readGroupHistories } from '../../src/storage/group-previews';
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
  const describe = ({ id, night, title, status, kind, location, seats }) => {
    const standings = seats.map(
      (seat) =>
        `${name(seat)} ${seat.score} #${seat.place}${seat.winner ? ' won' : ''}${seat.team === undefined ? '' : ` in team ${seat.team}`}`,
    );
    return `${id}: ${[night, titleText(title), kind, location, status].filter(Boolean).join(', ')}: ${standings.join(', ')}`;
  };
  const histories = await readGroupHistories(store);
  const groups = store.groups.rows.value.flatMap(({ id, name }) =>
    name ? `${name}: ${histories.get(id)?.length}` : [],
  );
  const results = [...histories.values()].flat().sort((one, other) => (one.id < other.id ? -1 : 1));
  return {
    matches,
    results: results.map(describe),
    // The sample of format 1 has no groups, and lists no players.
    ...(groups.length > 0 && { groups: groups.sort(), players: phone.names() }),
    open: store.openMatches.value.map(({ bookmark }) => bookmark.id).sort(),
    nights: store.nights.rows.value.map(({ id, name, note }) => `${id} ${name}: ${note}`),
    packs: store.packs.rows.value.map(({ name, dilemmas }) => [name, ...dilemmas]),
  };
}
