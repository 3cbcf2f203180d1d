import { expect } from '@playwright/test';
import axe from 'axe-core';
import { matchScreenFaults } from './fit';
import { layoutFaults, SHAPES } from './layout';

/** The app in someone's hand. */
export class Phone {
  taps = 0;
  faults = [];

  constructor(page) {
    this.page = page;
    page.on('pageerror', (error) => this.faults.push(error.stack ?? error.message));
    page.on('request', (request) => {
      const [asked, here] = [request.url(), page.url()];
      const foreign =
        [asked, here].every((url) => url.startsWith('http')) && new URL(asked).origin !== new URL(here).origin;
      if (foreign && !request.isNavigationRequest()) this.faults.push(`Request to ${asked}`);
    });
  }

  async open(route = '#/') {
    await this.page.goto(route);
    await expect(this.page.getByRole('heading', { level: 1 })).toBeVisible();
  }

  /** A button, link, choice or switch by its name, in the topmost sheet if one is open. A string must match whole. */
  control(name) {
    const within = this.page.locator('body, dialog[open]').last();
    return ['button', 'link', 'radio', 'switch']
      .map((role) => within.getByRole(role, { name, exact: true }))
      .reduce((any, next) => any.or(next));
  }

  /** Taps each in turn: a name as for `control`, or a locator. */
  async tap(...targets) {
    for (const target of targets) {
      await this.skipDoubleTapGuard();
      await (target.click ? target : this.control(target)).click();
      this.taps += 1;
    }
  }

  /** Looks and taps in one step, for a button that a bot or another phone can take away. Says whether it was there. */
  tapIfOffered(name) {
    return this.page.getByRole('button', { name, exact: true }).evaluateAll(([button]) => {
      button?.click();
      return button !== undefined;
    });
  }

  /** For a moment after a tap, a clear shield covers the spot. That moment is skipped, not waited out. */
  async skipDoubleTapGuard() {
    await this.page.evaluate(() => document.querySelector('.tap-shield')?.style.setProperty('display', 'none'));
  }

  async countTaps(job) {
    const before = this.taps;
    await job();
    return this.taps - before;
  }

  /** On the set-up screen, makes the seats these names; `null` is an unnamed seat, and 'Casual bot' or 'Expert bot' a bot. */
  async seat(players) {
    const { page } = this;
    const rows = page.getByRole('list', { name: 'Seats' }).getByRole('listitem');
    const removable = page.getByRole('button', { name: /^Remove /, disabled: false });
    await expect(rows.first()).toBeVisible();
    while ((await removable.count()) > 0) await this.tap(removable.last());
    while ((await rows.count()) < players.length) await this.tap('Add a seat');
    for (const [seat, name] of players.entries()) {
      if (name === null) continue;
      if (/^\w+ bot$/.test(name)) {
        await this.tap(rows.nth(seat).getByRole('button').first(), name);
        continue;
      }
      await page.getByRole('textbox', { name: 'Add a name' }).fill(name);
      await page.keyboard.press('Enter');
      await expect(rows.filter({ hasText: name }).first()).toBeVisible();
    }
  }

  /**
   * From Home to a running match that the first seat starts. `houseRules` runs with their dialog open.
   * Digital Scream! is played from memory, unless `seenCardsShown` leaves it as a newcomer finds it.
   */
  async startMatch(
    game,
    { players = ['Ada', 'Ben', 'Cleo', 'Dev'], digital = false, houseRules, beforeStart, seenCardsShown } = {},
  ) {
    const { page } = this;
    if (!page.url().startsWith('http')) await this.open();
    await this.tap(page.locator(`a[href="#/new/${game}"]`));
    const start = page.getByRole('button', { name: 'Start', exact: true });
    await expect(start).toBeEnabled();
    const cards = page.getByRole('radio', { name: digital ? 'Digital deck' : 'Real cards' });
    if ((await cards.count()) > 0) await cards.check();
    await expect(start).toBeEnabled();
    await this.seat(players);
    await this.tap(page.getByRole('button', { name: / starts$/ }).first());
    const fromMemory = game === 'scream' && digital && !seenCardsShown;
    if (houseRules || fromMemory) {
      await this.tap(/^House rules/);
      if (fromMemory) await this.tap('Remember them');
      await houseRules?.();
      await this.tap('Done');
    }
    await beforeStart?.();
    await this.tap(start);
    await expect(page.getByRole('button', { name: 'Menu' })).toBeVisible();
  }

  /** As a browser does that would let the app be installed. */
  offerInstall() {
    return this.page.evaluate(() => dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt() {} })));
  }

  /** As if it had been chosen in Settings. */
  async switchLanguage(language) {
    await this.page.evaluate((chosen) => localStorage.setItem('tableside.language', chosen), language);
    await this.reload();
  }

  async saved() {
    await expect(this.page.locator('html')).toHaveAttribute('data-saved', 'true');
  }

  async reload() {
    await this.saved();
    await this.page.reload();
    await expect(this.page.getByRole('heading', { level: 1 })).toBeVisible();
  }

  /** Waits until the app is stored on the phone, cuts the network and reloads. */
  async goOffline() {
    await this.page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 60_000 });
    await this.page.context().setOffline(true);
    await this.reload();
  }

  async expectAccessible() {
    expect(await this.axeFaults()).toEqual([]);
  }

  async expectFits() {
    expect(await this.layoutFaults()).toEqual([]);
  }

  /** What axe finds on the screen as it is now, in both themes. */
  async axeFaults() {
    const { page } = this;
    await this.skipDoubleTapGuard();
    await page.emulateMedia({ colorScheme: 'light' });
    // Only colours differ between the themes.
    const light = await this.runAxe({ runOnly: ['color-contrast', 'link-in-text-block'] });
    await page.emulateMedia({ colorScheme: 'dark' });
    const dark = await this.runAxe({ rules: { 'target-size': { enabled: true } } });
    const faults = [];
    for (const { id, nodes } of [...light, ...dark]) {
      for (const node of nodes) {
        if (id === 'target-size' && (await this.isLargeEnoughInView(node.target[0]))) continue;
        faults.push(`${id}: ${node.html} ${node.failureSummary}`);
      }
    }
    return faults;
  }

  /** axe takes a control that is half scrolled out of sight for a small one, so it is scrolled to and judged again. */
  async isLargeEnoughInView(selector) {
    const { page } = this;
    await page.evaluate((found) => document.querySelector(found).scrollIntoView({ block: 'center' }), selector);
    return (await this.runAxe({ runOnly: ['target-size'] }, selector)).length === 0;
  }

  /** Gives the violations. axe is large, so it is put into a page only once. */
  async runAxe(options, selector) {
    const { page } = this;
    if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
    return page.evaluate(
      async ([rules, within]) =>
        (await window.axe.run(within ?? document, { ...rules, resultTypes: ['violations'] })).violations,
      [options, selector],
    );
  }

  /** What is clipped or overlapping on a small phone, at 200% text, sideways or on a tablet. */
  async layoutFaults() {
    const { page } = this;
    const usual = page.viewportSize();
    const found = [];
    for (const { name, width, height, text } of [...SHAPES, { name: 'as it was', ...usual, text: '' }]) {
      await page.setViewportSize({ width, height });
      await page.evaluate((size) => {
        document.documentElement.style.fontSize = size;
      }, text);
      await expect.poll(() => page.evaluate(() => document.documentElement.clientWidth)).toBe(width);
      await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
      found.push(...(await page.evaluate(layoutFaults)).map((fault) => `${name}: ${fault}`));
    }
    return found;
  }

  /** Fails the test at its end if this match screen scrolls, hides a control, or has small or clipped text at any size. */
  async expectMatchScreenFits(game, players, name) {
    expect.soft(await matchScreenFaults(this.page, { game, players, name })).toEqual([]);
  }

  async expectNoScrolling() {
    const body = this.page.locator('.screen-body');
    expect(await body.evaluate((element) => element.scrollHeight - element.clientHeight)).toBeLessThanOrEqual(1);
  }
}
