import { expect, test } from './fixtures';
import { dealFrom } from './scream-deal';

const NAMES = ['Ada', 'Bartholomew', 'Cleo', 'Dev', 'Eli'];
const LAY_FLAT = 'Lay flat on the table';

/** Gives a function that taps, and then checks the screen that this leads to. */
function walker(phone, players, mode) {
  return async (name, ...taps) => {
    await phone.tap(...taps);
    await phone.expectMatchScreenFits('scream', players, `${mode} ${name}`);
  };
}

const onwards = /^(Next: |Score round)/;
const emptyCampsites = (count) => Array(count).fill('No cards');

for (const players of [4, 5]) {
  for (const mode of ['held', 'flat']) {
    test(`real cards, ${mode}, fit with ${players} players`, async ({ phone }) => {
      await phone.startMatch('scream', { players: NAMES.slice(0, players) });
      const fits = walker(phone, players, mode);
      await fits('dealing', ...(mode === 'flat' ? [LAY_FLAT] : []));
      await fits('turn', 'Next: Bartholomew');
      await fits('exchange-empty', 'Check exchange');
      await fits('exchange-refused', '6', '9');
      await fits('exchange-claim', 'Delete', ...Array(5).fill('Face-down card'));
      await fits('exchange-turning', /^Cleo/, '6');
      await fits('exchange-verdict', 'They all match');
      await fits('action', 'Next: Cleo', 'Action challenged');
      await fits('action-verdict', /^Bartholomew/, 'A bluff');
      await fits('who-screamed', 'Next: Dev', 'Scream!');
      await fits('last-turns', /^Bartholomew/);
      await fits('count', 'End round', ...'12 13 11 10 9 6 12'.split(' '), onwards, '6', '9');
      await phone.tap(onwards, '1', onwards, 'Type a total', '1', '8');
      await fits('count-complete', ...(players === 5 ? [onwards, '9'] : []));
      await fits('round-scored', 'Score round');
      await fits('later-turn', mode === 'flat' ? 'Cleo starts round 2' : 'Next: Dev');

      await fits('lighter', 'Menu', /^Rounds only/);
      await fits('lighter-who', 'Somebody screamed');
      await fits('lighter-last-turns', /^Bartholomew/);
      await fits('lighter-scored', 'Count the cards', ...emptyCampsites(players), 'Score round');
    });
  }
}

test('real cards fit with two players, with a joiner, and in a match of six rounds', async ({ phone }) => {
  await phone.startMatch('scream', { players: NAMES.slice(0, 2), houseRules: () => phone.tap('6') });
  const fits = walker(phone, 2, 'two');
  await fits('dealing');
  await fits('flat', LAY_FLAT, 'Next: Bartholomew');
  await fits('flat-scored', 'Deck ran out', ...emptyCampsites(2), 'Score round');
  await phone.tap('Hold the phone');
  for (let round = 2; round < 6; round++) await phone.tap('Deck ran out', ...emptyCampsites(2), 'Score round');
  await fits('sixth-round');
  await phone.tap('Deck ran out', ...Array(7).fill('13'), 'Menu', /^Players/, 'Someone joins', 'Unnamed', /^Ada/);
  await fits('joiner-counted', /^Player 3/);
});

const PAIRS_AND_ODDS = [3, 3, 3, 3, 3, 9];
const HIGH = [12, 13, 11, 6, 9, 8];

for (const players of [4, 5]) {
  test(`a digital deck on a shared phone fits with ${players} players`, async ({ phone }) => {
    const names = NAMES.slice(0, players);
    await phone.startMatch('scream', { players: names, digital: true });
    await dealFrom(
      phone,
      [PAIRS_AND_ODDS, ...names.slice(1).map(() => HIGH)],
      [1, 10, 4, 6, 13, 5, 7, 2, 2, 2, 2, 2, 2],
    );
    const fits = walker(phone, players, 'digital');
    const show = 'Show my cards';
    const card = (player, number) => new RegExp(`^${player}’s ${number}\\w\\w card`);
    await fits('cover');
    await fits('first-look', show);
    await fits('turn', 'Ready', ...names.slice(1).flatMap(() => [show, 'Ready']));
    await fits('drawn-covered', 'Draw');
    await fits('exchange', show, ...[1, 2, 3, 4, 5].map((number) => card('Ada', number)));
    await fits('challenge', 'Exchange 5 cards');

    // Bartholomew bluffs with a 10 and is caught, and so has seven cards.
    await fits('drawn', 'Nobody challenges', 'Draw', show);
    await fits('claim', 'Use its action', card('Bartholomew', 2), card('Bartholomew', 3), 'Claim them');
    await fits('penalty', 'Dev challenges', show);
    await fits('shed', 'Right end');
    await fits('pick-any', 'Keep them all', 'Draw', show, 'Use its action', card('Bartholomew', 7), card('Ada', 2));
    await fits('look', 'View the cards');
    await fits('give', 'Got it', 'Draw', show, 'Use its action');
    await phone.tap('Bartholomew');
    if (players === 5) await phone.tap('Draw', show, 'Discard it');
    await fits('may-scream');
    await fits('eight-cards', 'Scream!', 'Draw', show);
    for (const _ of names.slice(2)) await phone.tap('Discard it', 'Draw', show);
    await fits('showdown', 'Discard it');
  });
}

for (const players of [2, 4, 5]) {
  test(`one person and bots fit with ${players} players, and the first look is in view`, async ({ phone, page }) => {
    await page.addInitScript(() => localStorage.setItem('tableside.bot-pace', 'fast'));
    await phone.startMatch('scream', { players: ['Ada', ...Array(players - 1).fill('Casual bot')], digital: true });
    const fits = walker(phone, players, 'bots');
    const own = page.getByRole('region', { name: 'Ada’s campsite' });
    await expect(page.getByText(/^Remember your cards/)).toBeInViewport({ ratio: 1 });
    await expect(own).toBeInViewport({ ratio: 1 });
    await fits('first-look');
    await fits('drawn', 'Ready', 'Draw');
  });
}
