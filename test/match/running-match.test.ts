import { signal } from '@preact/signals';
import { expect, test, vi } from 'vitest';
import { LiveMatches } from '../../src/match/live-matches';
import { loadGame } from '../../src/match/load-game';
import { startMatch } from '../../src/match/start-match';
import { changeMatch, deleteMatch, mergePlayers } from '../../src/storage/edits';
import { Phone } from '../storage/phones';

// Node 20 has none, and starting a match asks it for lasting storage.
globalThis.navigator ??= {};

const matchesOn = ({ store }) => new LiveMatches(store, { botPace: signal(null), onConflict() {} });
const opened = async (phone, id) => (await matchesOn(phone).open(id)).value;
const tap = (match, event) => expect(match.act({ kind: 'tap', events: [event] }).ok).toBe(true);

/** An untitled sheet that Ada has won against a guest. */
async function finishedSheet() {
  const phone = await Phone.open();
  const matches = matchesOn(phone);
  const sitters = [{ player: phone.store.players.enrol('Ada').id }, { player: null }];
  const { value: id } = await startMatch(matches, await loadGame('sheet', false), { sitters, starter: 0, options: {} });
  const { value: match } = await matches.open(id);
  for (const seat of [0, 1]) tap(match, { type: 'scored', round: 0, seat, points: 9 - seat });
  tap(match, { type: 'finished' });
  await phone.store.flush();
  return { phone, matches, match, id };
}

test('a new date, a note and not being counted outlast undoing the finish and a reload', async () => {
  const { phone, id } = await finishedSheet();
  await changeMatch(phone.store, id, { date: { night: '2026-01-02', at: 7 }, ignored: true, note: 'Cake' });
  (await opened(phone, id)).undo();
  const reloaded = await phone.tab();
  expect(await reloaded.history()).toEqual([]);
  const match = await opened(reloaded, id);
  tap(match, { type: 'finished' });
  const expected = { night: '2026-01-02', at: 7, status: 'ignored', note: 'Cake' };
  expect([match.result.value, ...(await reloaded.history())]).toMatchObject([expected, expected]);
});

test('a seat that is named or merged shows in the match on screen and in its result alike', async () => {
  const { phone, match, id } = await finishedSheet();
  const { players } = phone.store;
  match.setSitter(1, { player: players.enrol('Rob').id });
  await mergePlayers(phone.store, players.named('Rob').id, players.enrol('Robert').id);
  const robert = players.named('Robert').id;
  for (const each of [match, await opened(await phone.tab(), id)])
    expect([each.record.value.sitters[1].player, each.result.value.seats[1].player]).toEqual([robert, robert]);
  expect(await phone.results()).toEqual(['Ada 9*, Robert 8']);
});

test('a seat goes to a bot and back, and a joiner’s is stored', async () => {
  const { phone, match, id } = await finishedSheet();
  match.undo();
  match.setSitter(1, { player: null, bot: 'casual' });
  match.setSitter(2, { player: 'cleo' });
  expect((await opened(await phone.tab(), id)).record.value.sitters.slice(1)).toEqual([
    { player: null, bot: 'casual' },
    { player: 'cleo' },
  ]);
  match.setSitter(1, { player: null });
  expect((await opened(await phone.tab(), id)).bots.value).toEqual([undefined, undefined, undefined]);
});

test('a match that is held follows what History changes, and a deleted one does not open', async () => {
  const { phone, matches, match, id } = await finishedSheet();
  const release = matches.hold(match);
  await changeMatch(phone.store, id, { ignored: true });
  await vi.waitFor(() => expect(match.result.value.status).toBe('ignored'), { timeout: 50_000 });
  release();
  await deleteMatch(phone.store, id);
  expect(await matches.open(id)).toMatchObject({ reason: 'missing' });
});

test('nothing that is stored of an untitled sheet with an unnamed seat is in the app’s words', async () => {
  const { phone } = await finishedSheet();
  expect(JSON.stringify(await phone.everything())).not.toMatch(/Score sheet|Player \d/);
});
