// What only a real phone has, played by stand-ins that succeed, refuse and hang.
import { people, resultOf } from '../storage/rows';
import { ask, expectCards, tile } from './any-match';
import { startGroup } from './groups';
import { expect, fillRoom, roomBar, test } from './room';
import { listenToCalls } from './spoken';
import { putRows } from './stored';

const wake = (page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

/** Runs in the page. The share sheet does what `window.shareSheet` says, and notes what it was given. */
function standInForShareSheet() {
  window.offered = [];
  navigator.canShare = () => true;
  navigator.share = ({ files, url }) => {
    window.offered.push(files?.[0].name ?? url);
    if (window.shareSheet === 'hangs') return new Promise(() => {});
    return window.shareSheet === 'shares' ? Promise.resolve() : Promise.reject(new DOMException('', window.shareSheet));
  };
}

async function withShareSheet(phone) {
  const { page } = phone;
  await page.addInitScript(standInForShareSheet);
  await phone.open();
  await putRows(phone, { ...people('ada:Ada', 'ben:Ben'), results: [resultOf('one', ['ada', 'ben'])] });
  await phone.reload();
  return async (behaviour, button) => {
    await page.evaluate((shareSheet) => Object.assign(window, { shareSheet, offered: [] }), behaviour);
    await phone.tap(button);
    await expect.poll(() => page.evaluate('offered.length')).toBe(1);
  };
}

test('a backup counts only once it has left: not if the share sheet hangs or is cancelled', async ({ phone, page }) => {
  const share = await withShareSheet(phone);
  const reminder = page.getByText('1 game night is not backed up.');
  for (const behaviour of ['hangs', 'AbortError']) {
    await phone.tap('Back up');
    await share(behaviour, 'Share');
    await expect(phone.control('Download')).toBeEnabled();
    await phone.tap('Close');
    await phone.reload();
    await expect(reminder).toBeVisible();
  }
  await phone.tap('Back up');
  await share('shares', 'Share');
  await expect(page.getByText('Backup of 1 match shared')).toBeVisible();
  await expect(reminder).toBeHidden();
});

test('a backup that the share sheet refuses is downloaded', async ({ phone, page }) => {
  const share = await withShareSheet(phone);
  await phone.tap('Back up');
  const [download] = await Promise.all([page.waitForEvent('download'), share('NotAllowedError', 'Share')]);
  expect([download.suggestedFilename()]).toEqual(await page.evaluate('offered'));
});

test('a link can still be copied where the share sheet hangs or refuses', async ({ phone, page }) => {
  const share = await withShareSheet(phone);
  await startGroup(phone, 'Fridays', 'Ada');
  const advice = page.getByText('The link could not be shared. Copy it instead.');
  for (const behaviour of ['hangs', 'AbortError', 'shares']) await share(behaviour, 'Share the link');
  expect(await page.evaluate('offered')).toEqual([expect.stringContaining('#/groups/')]);
  await expect(advice).toHaveCount(0);
  await share('NotAllowedError', 'Share the link');
  await expect(advice.first()).toBeVisible();
  await expect(phone.control('Copy the link')).toBeEnabled();
});

/** Runs in the page. The browser's question about the camera stays open until `window.camera` is told the answer. */
function standInForCamera() {
  navigator.mediaDevices.getUserMedia = () =>
    new Promise((resolve, reject) => {
      const canvas = document.createElement('canvas');
      canvas.getContext('2d').fillRect(0, 0, 9, 9);
      const stream = canvas.captureStream();
      window.camera = { stream, allow: () => resolve(stream), refuse: (name) => reject(new DOMException('', name)) };
    });
}

// A camera that reads a code is in groups.spec.ts.
test('a camera that is refused, missing, lost or never allowed leaves the other ways, and is not left on', async ({
  phone,
  page,
}) => {
  await page.addInitScript(standInForCamera);
  await phone.open('#/groups/scan');
  async function askForCamera() {
    await page.evaluate('window.camera = null');
    await phone.tap('Scan with the camera');
    await page.waitForFunction(() => window.camera);
  }
  for (const [answer, advice] of Object.entries({
    'camera.refuse("NotAllowedError")': 'Tableside may not use the camera.',
    'camera.refuse("NotFoundError")': 'The camera is not available.',
    'camera.allow(), camera.stream.getTracks()[0].stop()': 'The camera is not available.',
  })) {
    await askForCamera();
    await expect(page.getByRole('alert')).toHaveCount(0);
    await page.evaluate(answer);
    await expect(page.getByRole('alert')).toContainText(advice);
  }

  await askForCamera();
  await expect(phone.control('Choose a picture')).toBeEnabled();
  await phone.tap('Back');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Tableside');
  await page.evaluate('camera.allow()');
  await expect.poll(() => page.evaluate('camera.stream.active')).toBe(false);
});

// A voice that speaks is in spoken-calls.spec.ts.
for (const behaviour of ['refuses', 'hangs']) {
  test(`play goes on with a voice that ${behaviour}, and old calls do not pile up`, async ({ phone, page }) => {
    await listenToCalls(page);
    await page.addInitScript((hangs) => {
      window.waiting = [];
      speechSynthesis.cancel = () => window.waiting.splice(0);
      speechSynthesis.speak = (call) => {
        window.spoken.push(call.text);
        if (hangs) window.waiting.push(call.text);
        else call.onerror?.({ error: 'not-allowed' });
      };
    }, behaviour === 'hangs');
    await phone.startMatch('scruples');
    for (const asked of ['Ben', 'Cleo', 'Dev']) await ask(phone, asked, 'Guessed right');
    await expectCards(page, 'Cleo', 4);
    await expect.poll(() => page.evaluate('spoken.at(-1)')).toContain('Dev');
    expect(await page.evaluate('waiting')).toHaveLength(behaviour === 'hangs' ? 1 : 0);
  });
}

// A wake lock that is granted is in match.spec.ts.
for (const behaviour of ['is refused', 'hangs']) {
  test(`where the wake lock ${behaviour}, a clock is right after the phone has slept`, async ({ phone, page }) => {
    await page.addInitScript((hangs) => {
      navigator.wakeLock.request = () =>
        hangs ? new Promise(() => {}) : Promise.reject(new DOMException('', 'NotAllowedError'));
    }, behaviour === 'hangs');
    await page.clock.install();
    await phone.startMatch('scruples');
    await ask(phone, 'Ben');
    await phone.tap(/^Challenge/, /^Cleo/);
    const clock = page.getByRole('timer');
    await expect(clock).toBeVisible();
    const now = () => page.evaluate(() => Date.now());
    await page.clock.pauseAt((await now()) + 5000);
    const before = Number.parseInt(await clock.getAttribute('aria-label'), 10);

    // A sleeping phone runs no timer, and only its wall clock moves on.
    async function sleep(seconds) {
      await page.clock.setSystemTime((await now()) + seconds * 1000);
      await wake(page);
      await page.clock.runFor(100);
    }
    await sleep(10);
    await expect(clock).toHaveAccessibleName(new RegExp(`^(${before - 10}|${before - 11}) seconds left`));
    await sleep(600);
    await expect(clock).toHaveAccessibleName('Time is up');
  });
}

/** Passes a phone's sockets through. `die` makes those that are open carry nothing more, and tells neither end. */
async function unreliableNetwork({ page }) {
  const network = { generation: 0, die: () => network.generation++ };
  await page.routeWebSocket(/relay/, (phone) => {
    const [relay, generation] = [phone.connectToServer(), network.generation];
    const whileAlive = (pass) => (message) => generation === network.generation && pass(message);
    phone.onMessage(whileAlive((message) => relay.send(message)));
    relay.onMessage(whileAlive((message) => phone.send(message)));
    phone.onClose(whileAlive(() => relay.close()));
    relay.onClose(whileAlive(() => phone.close()));
  });
  return network;
}

test('a tap on a connection that has died silently is played once, and a phone that wakes catches up', async ({
  phone: host,
  newPhone,
}) => {
  const ben = await newPhone();
  const [hostNetwork, benNetwork] = [await unreliableNetwork(host), await unreliableNetwork(ben)];
  await host.startMatch('scruples', { players: ['Ada', 'Ben', 'Cleo'] });
  await fillRoom(host, () => ben, ['Ben']);
  await ask(host, 'Cleo');
  await ben.tap(tile(ben.page, 'Ada'));

  benNetwork.die();
  await ben.tap('Guessed right');
  await expect(ben.page.getByText('Sending…')).toBeVisible();
  await expectCards(host.page, 'Ben', 4);
  await expect(ben.page.getByText('Sending…')).toBeHidden();

  hostNetwork.die();
  await ask(host, 'Ada', 'Guessed right');
  await wake(host.page);
  await expect(ben.page.getByRole('heading', { name: 'Ada asks' })).toBeVisible();
  await expect(roomBar(host)).toContainText('1 phone');
  await expectCards(host.page, 'Ben', 4);
});

test('without Intl.Segmenter, names can be added', async ({ phone, page }) => {
  await page.addInitScript(() => delete Intl.Segmenter);
  await phone.startMatch('scruples', { players: ['Ada', '🦊 Fox', 'Zoë'] });
  await ask(phone, '🦊 Fox', 'Guessed right');
  await expectCards(page, 'Ada', 4);
});

for (const [version, notices] of Object.entries({ '18_3': 1, '18_4': 0 })) {
  test(`an app installed on iOS ${version} shows ${notices} notice that the screen will dim`, async ({ newPhone }) => {
    const phone = await newPhone({ userAgent: `Mozilla/5.0 (iPhone; CPU iPhone OS ${version} like Mac OS X)` });
    await phone.page.addInitScript(() => Object.assign(navigator, { standalone: true }));
    for (const route of ['#/', '#/settings']) {
      await phone.open(route);
      await phone.saved();
      await expect(phone.page.getByText(/cannot keep its screen on/)).toHaveCount(notices);
    }
  });
}
