// Writes a sample of the database, the backup and a night's link into the folder that SAMPLE names. See docs/maintainers/formats.md.

import { mkdirSync, writeFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { openLog } from '../../src/engine/log';
import { GAMES } from '../../src/games';
import { nightToSend, writeNightLink } from '../../src/interchange/link/night';
import { loadGame } from '../../src/match/load-game';
import { summarise } from '../../src/match/summary';
import { FORMAT_VERSION } from '../../src/records/schemas';
import { addResult, changeMatch, correctResult, deleteMatch, mergePlayers, reseat } from '../../src/storage/edits';
import { createGroup, renameGroup, setOwner, shareGroup, switchGroup } from '../../src/storage/group-edits';
import { readGroupRecords } from '../../src/storage/group-exchange';
import { moveMatches } from '../../src/storage/group-moves';
import { MatchSaver } from '../../src/storage/match-saver';
import { rememberTitle } from '../../src/storage/titles';
import { playRandomly } from '../games/random-play';
import { sample } from '../interchange/samples';
import { Phone } from '../storage/phones';
import { people, resultOf } from '../storage/rows';
import { openEverything } from './opened';

// Each game tells the shared playouts how to play it. Those scripts are borrowed here.
const scripts = vi.hoisted(() => new Map());
vi.mock('../games/playouts', () => ({
  refereePlayouts: (game, script) => scripts.set(`${game.id}-real`, script),
  dealerPlayouts: (game, script) => scripts.set(`${game.id}-digital`, script),
}));
import.meta.glob('../games/*/playouts.test.ts', { eager: true });

const NIGHT = '2026-12-18';
const SEATS = 4;
const SEEDS = [0, 1, 2, 3, 4, 5, 6, 7];

const kindsIn = ({ lines }) =>
  new Set(
    lines.flatMap(({ entries }) =>
      entries.flatMap(({ event, seen, secret }) => [event?.type, seen?.type, secret?.type]),
    ),
  ).size;

async function store(phone, loaded, id, { opening, lines }) {
  const bot = loaded.ruleSet.dealer?.bots && { bot: 'casual' };
  const seats = openLog(loaded.ruleSet, opening, lines).current.last.after.state.table.order.length;
  const named = [{ player: 'ada' }, { player: 'ben' }, { player: 'zoe' }, { player: null, ...bot }];
  const sitters = Array.from({ length: seats }, (_, seat) => named[seat] ?? { player: null });
  const record = { id, format: FORMAT_VERSION, game: loaded.game.id, startedAt: lines[0].at, sitters, ...opening };
  const log = openLog(loaded.ruleSet, record, lines);
  const saver = new MatchSaver(phone.store);
  const summary = summarise(loaded, { record, log, draft: null, stamp: saver.stamp(), now: lines.at(-1).at });
  expect(summary.result !== undefined, id).toBe(id.endsWith('finished'));
  saver.save({ id, record, lines, ...summary });
  await phone.store.flush();
}

/** The match with the most kinds of entry is kept whole; the shortest is left half played, with every kind of line. */
async function storeMatches(phone, game, mode) {
  const loaded = await loadGame(game.id, mode === 'digital');
  const script = scripts.get(`${game.id}-${mode}`);
  expect([loaded, script], `${game.id}-${mode} needs screens and playouts`).toEqual([
    expect.anything(),
    expect.anything(),
  ]);
  const played = SEEDS.map((seed) => playRandomly(game, loaded.ruleSet, script, { seats: SEATS, seed }));
  const [shortest] = played
    .sort((one, other) => one.lines.length - other.lines.length)
    .filter(({ lines }) => lines.length >= 6);
  const [richest] = played.slice(0, SEEDS.length / 2 + 1).sort((one, other) => kindsIn(other) - kindsIn(one));
  await store(phone, loaded, `${game.id}-${mode}-finished`, richest);

  const half = shortest.lines.slice(0, Math.floor(shortest.lines.length / 2));
  const { at, entries } = half.at(-1);
  const correction = { kind: 'correction', at, step: half.length - 1, entries };
  const lines = [
    ...half,
    { kind: 'undo', at },
    { kind: 'redo', at },
    correction,
    shortest.lines[half.length],
    { kind: 'undo', at },
  ];
  await store(phone, loaded, `${game.id}-${mode}-open`, { ...shortest, lines });
}

/** One of each kind of edit: a merge, a correction, a date, a note, a named guest, a deletion and a twin. */
async function edit(phone) {
  const { store } = phone;
  for (const id of ['corrected', 'deleted']) await addResult(store, resultOf(id, ['ada', 'benny', null]));
  await mergePlayers(store, 'benny', 'ben');
  await deleteMatch(store, 'deleted');
  const before = (await phone.history()).find(({ id }) => id === 'corrected');
  const seats = before.seats.map((seat, at) => ({ ...before.seats[2 - at], player: seat.player }));
  await correctResult(store, before, { ...before, seats });
  await reseat(store, before, 2, 'zoe');
  await changeMatch(store, 'corrected', { date: { night: '2026-12-11', at: 1 }, note: 'Added up wrongly.' });
  await addResult(store, resultOf('entered-twice', ['zoe', 'ada']));
  const other = await Phone.with(people('z:Zoë', 'a:Ada'), { results: [resultOf('twin', ['z', 'a'])] });
  await phone.bringIn(await other.backUp());
}

/** One result of each kind that is not everyone for themselves, and a title that remembers how it is played. */
async function addKinds({ store }) {
  const seat = (player, score, place, more) => ({ player, score, place, winner: place === 1, ...more });
  const seatsOfKind = {
    teams: ['ada', 'ben', 'zoe', null].map((player, at) => seat(player, 9 - (at % 2), 1 + (at % 2), { team: at % 2 })),
    cooperative: ['ada', 'zoe'].map((player) => seat(player, 21, null, { winner: true })),
    solo: [seat('ben', 48.5, null, { categoryScores: [40, 8.5] })],
    none: ['ada', 'ben'].map((player) => seat(player, null, null)),
  };
  for (const [kind, seats] of Object.entries(seatsOfKind)) {
    const more = { game: 'sheet', title: `Played as ${kind}`, lowestWins: false, location: 'Zoë’s', kind, seats };
    await addResult(store, resultOf(kind, [], { ...more, ...(kind === 'solo' && { categories: ['Birds', 'Eggs'] }) }));
  }
  rememberTitle(store, { name: 'Played as teams', kind: 'teams', target: 9 });
}

/** A deleted player and a deleted pack. `edit` deletes a match. */
async function addTombstones({ store }) {
  store.players.remove(store.players.enrol('Gone').id);
  store.packs.put({ id: 'gone', name: 'Gone', dilemmas: ['Do you keep it?'], updatedAt: Date.now() });
  store.packs.remove('gone');
  await store.flush();
}

/** Shares the history as one group, and moves a match into a second. Gives the first group's id. */
async function addGroups({ store }) {
  const { id } = await shareGroup(store, await renameGroup(store, store.groups.currentId.value, 'Fridays'));
  await setOwner(store, id, 'ada');
  await addResult(store, resultOf('moved', ['ben', 'zoe']));
  const family = await createGroup(store, 'Family');
  await switchGroup(store, id);
  await moveMatches(store, ['moved'], family);
  return id;
}

test('freeze', async () => {
  expect(process.env.SAMPLE, 'Name the folder, as in SAMPLE=v2').toMatch(/^v\d+$/);
  vi.stubEnv('TZ', 'UTC');
  vi.spyOn(Date, 'now').mockReturnValue(Date.UTC(2026, 11, 20));
  const phone = await Phone.with(people('ada:Ada', 'ben:Ben', 'zoe:Zoë', 'benny:Benny'), {
    nights: [{ id: NIGHT, name: 'The long night', note: 'Ben brought cake.' }],
    packs: [{ id: 'ours', name: 'Our pack', dilemmas: ['Do you take the last slice?'], updatedAt: Date.now() }],
  });
  await phone.bringIn(sample('bgstats.json'));
  for (const game of GAMES) {
    await storeMatches(phone, game, 'real');
    if (game.loadDealer) await storeMatches(phone, game, 'digital');
  }

  await edit(phone);
  await addKinds(phone);
  await addTombstones(phone);
  const group = await addGroups(phone);
  const night = await readGroupRecords(phone.store, group, { night: NIGHT, logs: false });
  const link = writeNightLink(nightToSend(NIGHT, group, night)).value;

  const { db } = phone;
  const folder = new URL(`${process.env.SAMPLE}/`, import.meta.url);
  const stores = Object.fromEntries(
    db.tables.map(({ name, schema }) => [name, [schema.primKey, ...schema.indexes].map(({ src }) => src).join()]),
  );
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    new URL('database.json', folder),
    `${JSON.stringify({ version: db.verno, stores, tables: { ...(await phone.everything()), phone: await db.phone.toArray() } })}\n`,
  );
  writeFileSync(new URL('night-link.txt', folder), `${link}\n`);
  writeFileSync(new URL('backup.json', folder), await phone.backUp());
  writeFileSync(new URL('expected.json', folder), `${JSON.stringify(await openEverything(phone), null, 1)}\n`);
});
