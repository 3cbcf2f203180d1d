// The two kinds of phone that a story can be told with.
import * as edits from '../../src/records/edits';
import { stampsIn } from '../../src/records/fields';
import { historyOf } from '../../src/records/history';
import { merge, stampsOfMatch } from '../../src/records/merge';
import { identify } from '../../src/records/people';
import { editPlayer } from '../../src/records/player-edits';
import { createStamper } from '../../src/records/stamp';
import { validParts } from '../../src/records/unchecked';
import { endOf } from '../../src/records/versions';
import { addResult, changeMatch, correctResult, mergePlayers } from '../../src/storage/edits';
import { recordsInMemory } from '../../src/storage/everything';
import { loadMatch, MatchSaver } from '../../src/storage/match-saver';
import { Phone } from '../storage/phones';

let made = 0;

/** The match after one more line, which ends it with this result. */
function playedOn({ lines = [] }, turn, result, stamp) {
  const { id, seats } = result;
  const sitters = seats.map(({ player }) => ({ player }));
  const record = { id, format: 2, game: 'sheet', startedAt: 0, starter: 0, seats: 3, sitters, options: {}, deck: null };
  return {
    id,
    record,
    lines: [...lines, { kind: 'redo', at: turn }],
    result: { ...result, logLength: lines.length + 1, stamp },
  };
}

/** Records in memory, and the pure functions alone. */
export function purePhone(now, records = {}) {
  const source = `s${++made}`;
  const stamper = createStamper(source, now);
  const write = (more) => {
    phone.records = merge(phone.records, more);
  };
  const edit = (change) => {
    const known = phone.records;
    const written = change(known);
    write(written);
    return () => write(edits.undoing(known, written, stamper));
  };
  const personOf = () => identify(phone.records.players);
  const people = () => phone.records.players.filter(({ id }) => personOf()(id) === id);
  const phone = {
    records: merge(records, {}),
    history: () => historyOf(phone.records.matches, personOf()),
    names: () =>
      people()
        .map(({ name }) => name)
        .sort(),
    named: (name) => people().find((player) => player.name === name)?.id,
    nameOf: (id) => people().find((player) => player.id === id).name,
    hasMerged: (name) => !phone.named(name) && phone.records.players.some((player) => player.name === name),
    enrol(name) {
      const player = { id: `${name}-${source}`, name, colour: 0, archived: false };
      if (!phone.named(name)) write({ players: editPlayer(phone.records.players, player, stamper) });
      return phone.named(name);
    },
    type: (result) => write({ matches: [{ id: result.id, result: { ...result, sources: [source] } }] }),
    play: (result, turn) => write({ matches: [playedOn({}, turn, { ...result, sources: [source] }, stamper.next())] }),
    playOn(id, turn, change) {
      const stored = phone.records.matches.find((match) => match.id === id);
      const next = playedOn(stored, turn, change(stored.result), stamper.next());
      write({ matches: [next] });
      if (stored.others) phone.change(id, { chosen: endOf(next) });
    },
    change: (id, change) => edit((known) => edits.changeMatch(known, id, change, stamper)),
    correct: (before, after) => phone.change(before.id, edits.correction(phone.records, before, after)),
    merge: (from, into) => edit((known) => edits.mergePlayers(known, from, into, stamper)),
    receive({ records: theirs }) {
      for (const stamp of [...theirs.players.flatMap(stampsIn), ...theirs.matches.flatMap(stampsOfMatch)])
        stamper.hear(stamp);
      write(theirs);
    },
  };
  return phone;
}

/** A real store. It hears of another phone by restoring its backup. */
export async function storePhone(now) {
  const phone = await Phone.open({ now });
  const { store } = phone;
  const named = (name) => store.players.named(name)?.id;
  async function play(id, turn, change) {
    const stored = validParts(await loadMatch(store, id));
    const saver = new MatchSaver(store, stored.lines);
    saver.save(playedOn(stored, turn, change(stored.result), saver.stamp()));
    await store.flush();
  }
  return {
    history: () => phone.history(),
    names: () => phone.names(),
    backUp: () => phone.backUp(),
    named,
    nameOf: (id) => store.players.find(id).name,
    hasMerged: (name) => !named(name) && recordsInMemory(store).players.some((player) => player.name === name),
    enrol: (name) => store.players.enrol(name).id,
    type: (result) => addResult(store, result),
    play: (result, turn) => play(result.id, turn, () => result),
    playOn: play,
    change: (id, change) => changeMatch(store, id, change),
    correct: (before, after) => correctResult(store, before, after),
    merge: (from, into) => mergePlayers(store, from, into),
    receive: async (other) => phone.bringIn(await other.backUp()),
  };
}
