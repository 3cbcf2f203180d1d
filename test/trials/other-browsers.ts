// Firefox and WebKit behind one small face: open, reload, run a function in the page, click at a point, and type.
import { spawn } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import puppeteer from 'puppeteer-core';
import { vi } from 'vitest';
import { onPath } from '../browser/chromium';
import { freePort } from '../server/processes';

function needed(path, what) {
  if (path) return path;
  throw new Error(
    `This trial needs ${what}. On Debian: apt-get install firefox-esr webkit2gtk-driver xvfb xauth dbus-x11`,
  );
}

export async function openFirefox() {
  const executablePath = needed(onPath('firefox-esr') ?? onPath('firefox'), 'Firefox');
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: { width: 390, height: 664 },
    timeout: 120_000,
  });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    run: (task, ...args) => page.evaluate(task, ...args),
    click: ({ x, y }) => page.mouse.click(x, y),
    type: (selector, text) => page.type(selector, text),
    close: () => browser.close(),
  };
}

export async function openWebKit() {
  const port = await freePort();
  const places = readdirSync('/usr/lib').flatMap((folder) =>
    ['4.1', '4.0'].map((api) => `/usr/lib/${folder}/webkit2gtk-${api}/MiniBrowser`),
  );
  const binary = needed(places.find(existsSync), 'WebKit’s MiniBrowser');
  const command = [
    '--auto-servernum',
    '--server-args=-screen 0 800x1100x24',
    needed(onPath('WebKitWebDriver'), 'WebKitWebDriver'),
    `--port=${port}`,
  ];
  const driver = spawn(needed(onPath('xvfb-run'), 'xvfb-run'), command, {
    detached: true,
    stdio: 'ignore',
    // With no graphics card, compositing in software is slow.
    env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
  });
  const stop = () => process.kill(-driver.pid, 'SIGTERM');

  async function ask(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${JSON.stringify(value)}`);
    return value;
  }

  try {
    await vi.waitFor(() => ask('GET', '/status'), { timeout: 60_000 });
    const { sessionId } = await ask('POST', '/session', {
      capabilities: { alwaysMatch: { 'webkitgtk:browserOptions': { binary, args: ['--automation'] } } },
    });
    const tell = (path, body = {}) => ask('POST', `/session/${sessionId}/${path}`, body);
    await tell('window/rect', { width: 450, height: 920 });
    return {
      open: (url) => tell('url', { url }),
      reload: () => tell('refresh'),
      run: (task, ...args) => tell('execute/sync', { script: `return (${task})(...arguments)`, args }),
      click: ({ x, y }) =>
        tell('actions', {
          actions: [
            {
              type: 'pointer',
              id: 'finger',
              actions: [
                { type: 'pointerMove', x, y },
                { type: 'pointerDown', button: 0 },
                { type: 'pointerUp', button: 0 },
              ],
            },
          ],
        }),
      async type(selector, text) {
        const [element] = Object.values(await tell('element', { using: 'css selector', value: selector }));
        await tell(`element/${element}/value`, { text });
      },
      close: () => ask('DELETE', `/session/${sessionId}`).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
