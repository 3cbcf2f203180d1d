import { DILEMMAS } from '../../src/games/scruples/dilemmas';
import { ask, tile } from './any-match';
import { expect, fillRoom, test } from './room';

test.setTimeout(300_000);

const LONG_NAME = 'Bartholomew Featherstonehaugh';
const SPEECHES = [/turn to defend$/, 'Go to the vote'];
const [LONGEST_DILEMMA] = DILEMMAS.map(({ text }) => text).sort((one, other) => other.length - one.length);

const lineup = (players) => ['Ada', 'Ben', LONG_NAME, ...Array(players - 3).fill(null)];
const ownCards = ({ page }) => page.getByRole('list', { name: 'Your dilemmas' }).getByRole('button');

/** Gives a function that taps on the way to a screen, and checks it. */
function checker(phone, players, mode) {
  return async (name, ...taps) => {
    await phone.tap(...taps);
    await phone.expectMatchScreenFits('scruples', players, `${mode} ${name}`);
  };
}

async function walkEveryTurn(phone, players, mode) {
  const { page } = phone;
  const fits = checker(phone, players, mode);
  await fits('first turn');
  await ask(phone, 'Ben', 'Guessed right');
  await fits('after an answer');
  await fits('asked', tile(page, LONG_NAME));
  await fits('after a plea', 'Pleaded the Fifth');
  await ask(phone, 'Ada');
  await fits('who challenges', /^Challenge/);
  await fits('accusation', /^Bartholomew/);
  await fits('chips', ...SPEECHES);
  await fits('verdict', String(players));
  await fits('ballot', /^Undo/, 'Secret ballot', 'Lied', 'Lied');
  await fits('all voted', ...Array(players - 2).fill('Lied'));
  await phone.tap('Reveal on three');
  await expect(phone.control('Done')).toBeVisible();
  await fits('ballot verdict');
  await fits('catch up', 'Done', 'Catch up');
  await phone.tap('Done');
}

async function walkChallengesOnly(phone, players, mode) {
  const fits = checker(phone, players, `${mode} lighter`);
  await fits('resting', 'Menu', /^Challenges only/);
  await fits('whose answer', 'Challenge!', /^Bartholomew/);
  await fits('verdict', 'Ben', ...SPEECHES, String(players));
  await fits('winner', 'Ben', '6');
  await fits('catch up', 'Menu', /^Challenges only/);
}

for (const players of [3, 4, 12]) {
  for (const mode of ['held', 'flat']) {
    test(`beside real cards, ${mode}, ${players} players`, async ({ phone }) => {
      await phone.startMatch('scruples', { players: lineup(players), houseRules: () => phone.tap('4') });
      if (mode === 'flat') await phone.tap('Lay flat on the table');
      if (players === 3) {
        await ask(phone, 'Ben');
        await checker(phone, players, mode)('after an answer');
        return;
      }
      await walkEveryTurn(phone, players, mode);
      await walkChallengesOnly(phone, players, mode);
    });
  }
}

test('untimed speeches and the last question of the last lap', async ({ phone }) => {
  await phone.startMatch('scruples', { players: lineup(4), houseRules: () => phone.tap('Untimed', '2') });
  for (const name of ['Ben', 'Ada', 'Ada', 'Ada', 'Ben', 'Ada', 'Ada', LONG_NAME]) await ask(phone, name);
  await checker(phone, 4, 'held')('last question');
  await checker(phone, 4, 'flat')('last question', 'Lay flat on the table');
  await checker(phone, 4, 'flat')('untimed', /^Challenge/, /^Ben/);
  await checker(phone, 4, 'held')('untimed', 'Hold the phone');
});

/** A digital match in which every card is the longest built-in dilemma, with a number to tell it apart. */
async function startWithLongest(phone, players) {
  const { page } = phone;
  await phone.open('#/tools/packs');
  await phone.tap('New pack');
  await page.getByRole('textbox', { name: 'Name of the pack' }).fill('Long');
  await page.keyboard.press('Enter');
  const cards = Array.from({ length: players * 8 }, (_, card) => `${LONGEST_DILEMMA} ${card}`);
  await page.getByRole('textbox', { name: /^New dilemmas/ }).fill(cards.join('\n'));
  await phone.tap('Add to the pack');
  await phone.open();
  await phone.startMatch('scruples', {
    players: lineup(players),
    digital: true,
    houseRules: () => phone.tap(/^Long/, /^Mix in/),
  });
}

const wantedBy = async ({ page }) =>
  (await page.getByRole('heading', { name: /^You need a/ }).textContent()).split(' ').at(-1);

for (const players of [4, 12]) {
  test(`a digital deck on one phone, ${players} players`, async ({ phone, page }) => {
    const fits = checker(phone, players, 'digital');
    await startWithLongest(phone, players);
    await fits('cover');
    await fits('hand', 'Show my cards');
    await fits('whom to ask', ownCards(phone).first());
    await fits('question', /^Ben/);
    await fits('redirect', 'Plead the Fifth');
    await phone.tap(/^Bartholomew/, 'Depends');
    await page.getByRole('textbox').fill('On who is watching, and on whether they would ever find out about it.');
    await fits('reveal', 'That’s my answer');
    await fits('accusation', /^Challenge/, /^Ben/);
    await fits('ballot', ...SPEECHES);
    await fits('verdict', 'Show thumbs instead', '0');
    await fits('picking', /picks a card$/);
    await fits('give', 'Show my cards');
    await fits('give this one', ownCards(phone).first());
    await fits('look', /^Hand it to/, 'Menu', /^Look at/, 'Ben');
  });

  test(`a guest’s phone with a digital deck, ${players} players`, async ({ phone: host, newPhone }) => {
    await startWithLongest(host, players);
    const [ben] = await fillRoom(host, (options) => newPhone({ viewport: host.page.viewportSize(), ...options }), [
      'Ben',
    ]);
    const fits = checker(ben, players, 'guest digital');
    await expect(ownCards(ben)).toHaveCount(5);
    await fits('waiting');
    await host.tap('Show my cards', ownCards(host).first(), /^Ben/);
    await expect(ben.control('Yes')).toBeVisible();
    await fits('question');
    await ben.tap('Yes');
    await expect(ben.page.getByText('Did Ben tell Ada the truth?')).toBeVisible();
    await fits('reveal');
    await checker(host, players, 'host digital')('reveal');
  });

  test(`a guest’s phone beside real cards, ${players} players`, async ({ phone: host, newPhone }) => {
    await host.startMatch('scruples', { players: lineup(players) });
    const [ben] = await fillRoom(host, (options) => newPhone({ viewport: host.page.viewportSize(), ...options }), [
      'Ben',
    ]);
    const fits = async (name, shown) => {
      await expect(ben.page.getByText(shown).first()).toBeVisible();
      await checker(ben, players, 'guest')(name);
    };
    await ask(host, LONG_NAME);
    await fits('answer', 'I challenge!');
    await ben.tap('I challenge!');
    await expect(host.control('Go ahead, Ben')).toBeVisible();
    await checker(host, players, 'host')('called');
    await host.tap('Go ahead, Ben');
    await fits('accusation', 'has the floor');
    await host.tap(...SPEECHES);
    await fits('ballot', 'Told the truth');
    await host.tap('Count real chips instead', '0');
    await fits('verdict', 'wins the vote');
    await host.tap('Done', 'Menu', /^Challenges only/);
    await fits('lighter', 'Play on');
  });
}

test('a hand that has grown large stays in view, and the winning answer fits', async ({ phone }) => {
  const fits = checker(phone, 4, 'digital');
  await startWithLongest(phone, 4);
  async function turn(asked, right) {
    // Whoever has just handed a card over and asks next still holds the phone.
    await expect(phone.control('Show my cards').or(ownCards(phone).first())).toBeVisible();
    if (await phone.control('Show my cards').isVisible()) await phone.tap('Show my cards');
    const wanted = await wantedBy(phone);
    const reply = right ? wanted : wanted === 'Yes' ? 'No' : 'Yes';
    await phone.tap(ownCards(phone).first(), asked, reply, ...(reply === 'Depends' ? ['That’s my answer'] : []));
  }

  // Ada and Bartholomew each hand Ben four cards, by challenging every answer that he gives.
  for (let given = 0; given < 8; given++) {
    if (given % 3 === 1) {
      await turn(/^Ada/, false);
      await phone.tap(/^(Nobody challenges|Next: )/);
    }
    await turn(/^Ben/, false);
    await phone.tap(/^Challenge/, given < 4 ? /^Ada/ : /^Bartholomew/, ...SPEECHES, 'Show thumbs instead', '4');
    await phone.tap(/picks a card$/, 'Show my cards', ownCards(phone).first(), 'Hand it to Ben');
  }
  await phone.tap('Menu', /^Look at/, 'Ben');
  await expect(ownCards(phone)).toHaveCount(13);
  await fits('look at 13 cards');
  await phone.tap('Hide my cards');
  await turn(/^Ben/, false);
  await phone.tap('Nobody challenges');
  await turn(/^Ben/, true);
  await fits('winning answer');
  await phone.tap('See the result');
});
