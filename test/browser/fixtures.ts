import { test as base, expect } from '@playwright/test';
import { Phone } from './phone';

export { expect };

/** Every test that takes a `phone` also fails on an uncaught error, or on a request to another origin. */
export const test = base.extend({
  phone: async ({ page }, use) => {
    const phone = new Phone(page);
    await use(phone);
    expect(phone.faults).toEqual([]);
  },
});

/** For tests that go offline or update. Storing the whole app takes seconds, so other tests have no service worker. */
export const installableTest = test.extend({ serviceWorkers: 'allow' });
