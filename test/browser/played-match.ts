import { expect } from '@playwright/test';
import { seededRandom } from '../../src/engine/random';
import { playOut } from '../../src/engine/simulation';
import { findGame } from '../../src/games';
import { databaseOf, putRows } from './stored';

/** Leaves the phone on the result of a seeded match against three bots, which Ada played casually and ended at her last move, or some turns before. */
export async function playedAgainstBots(phone, id, seed, { turnsEarly = 0 } = {}) {
  const game = findGame(id);
  const ruleSet = { referee: await game.loadReferee(), dealer: await game.loadDealer() };
  const steps = playOut(ruleSet, ['casual', 'casual', 'casual', 'expert'], 0, seededRandom(seed));
  const isAdas = ({ before }) => `${ruleSet.dealer.waitingFor(before)}` === '0';
  const isBots = ({ before }, at) => at === 0 || ruleSet.dealer.waitingFor(before)[0] !== 0;

  await phone.page.addInitScript(() => localStorage.setItem('tableside.bot-pace', 'fast'));
  await phone.startMatch(id, { players: ['Ada', 'Casual bot', 'Casual bot', 'Expert bot'], digital: true });
  // Home, so that no bot writes a line of its own.
  const address = phone.page.url();
  await phone.tap('Back');
  await expect(phone.page.locator(`a[href="#/new/${id}"]`)).toBeVisible();
  await phone.saved();
  const [first] = (await databaseOf(phone.page)).lines;
  const endsOfHerTurns = [...steps.keys()].filter(
    (at) => isAdas(steps[at]) && !(steps[at + 1] && isAdas(steps[at + 1])),
  );
  const lines = steps.slice(0, endsOfHerTurns.at(-1 - turnsEarly)).map((step, number) => ({
    ...first,
    number,
    line: { kind: 'step', at: first.line.at, entries: step.entries, automatic: isBots(step, number) },
  }));
  await putRows(phone, { lines });
  await phone.reload();
  await phone.open(address);
  await phone.tap('Menu', /^End early/);
  await expect(phone.control('Review')).toBeVisible();
}
