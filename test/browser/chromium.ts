import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Google\\Chrome\\Application\\chrome.exe',
  '/opt/google/chrome/chrome',
  '/snap/bin/chromium',
];

/** `table.test` is this machine as an insecure origin, like a LAN address. No other name resolves. */
export const CHROMIUM_ARGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-gpu',
  '--no-proxy-server',
  '--host-resolver-rules=MAP table.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
];

export function onPath(name) {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
}

function installed() {
  return [...NAMES.map(onPath), ...USUAL_PLACES, chromium.executablePath()].find((path) => path && existsSync(path));
}

function afterRunning(command) {
  console.error(`No Chrome or Chromium was found. Trying: ${command}`);
  spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  return installed();
}

/** Finds a browser, installs one where it can, and otherwise says how. */
export function findChromium() {
  const chosen = process.env.CHROME_BIN;
  if (chosen && !existsSync(chosen) && !onPath(chosen))
    throw new Error(`CHROME_BIN is ${chosen}, which does not exist.`);
  if (chosen) return existsSync(chosen) ? chosen : onPath(chosen);
  const canUseApt = process.getuid?.() === 0 && onPath('apt-get');
  const found =
    installed() ??
    (canUseApt
      ? afterRunning('apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium')
      : undefined) ??
    afterRunning('npx playwright install chromium');
  if (found) return found;
  throw new Error(
    'The browser tests need Chrome or Chromium. Install one (on Debian: sudo apt-get install chromium), or set CHROME_BIN to its path.',
  );
}

/** The same engine without a browser's windows, where it is installed: it starts a page in a fraction of the time. */
export function lightestChromium() {
  return (!process.env.CHROME_BIN && onPath('chromium-headless-shell')) || findChromium();
}
