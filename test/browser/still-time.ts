/**
 * Runs in the page before the app. Time stands still until `window.stillTime` lets it pass, so that a seeded run takes
 * the same path on a quick machine and a slow one.
 */
function installStillTime(start) {
  const real = {
    setTimeout: setTimeout.bind(window),
    clearTimeout: clearTimeout.bind(window),
    requestFrame: requestAnimationFrame.bind(window),
  };
  let now = Number(sessionStorage.now ?? start);
  const setNow = (time) => {
    now = time;
    sessionStorage.now = time;
  };
  window.Date = new Proxy(Date, {
    construct: (RealDate, parts, target) => Reflect.construct(RealDate, parts.length > 0 ? parts : [now], target),
    get: (RealDate, name) => (name === 'now' ? () => now : RealDate[name]),
  });
  performance.now = () => now - start;

  // What the browser is doing for the page.
  const jobs = new Set();
  let lastId = 0;
  const track = (promise) => {
    jobs.add(promise);
    const end = () => jobs.delete(promise);
    promise.then(end, end);
  };
  const firstEvent = (target, ...types) =>
    new Promise((resolve) => {
      for (const type of types) target.addEventListener(type, resolve, { once: true });
    });
  const trackCalls = (owner, name, endOf) => {
    const original = owner[name];
    owner[name] = function (...values) {
      const result = original.apply(this, values);
      track(endOf(result));
      return result;
    };
  };
  // Going back from the first entry of the browser's history sends no event.
  const backEnds = () =>
    Promise.race([firstEvent(window, 'popstate'), new Promise((end) => real.setTimeout(end, 2000))]);
  trackCalls(IDBFactory.prototype, 'open', (request) => firstEvent(request, 'success', 'error'));
  trackCalls(IDBDatabase.prototype, 'transaction', (transaction) => firstEvent(transaction, 'complete', 'abort'));
  trackCalls(History.prototype, 'back', backEnds);
  trackCalls(History.prototype, 'go', backEnds);
  trackCalls(window, 'fetch', (response) => response);
  trackCalls(Response.prototype, 'json', (json) => json);

  // Timers with no delay and frames run by themselves too, because axe and the layout checks wait for them.
  const timers = new Map();
  const run = (id) => {
    const timer = timers.get(id);
    timers.delete(id);
    timer?.task();
  };
  const addTimer = (task, delay) => {
    timers.set(++lastId, { task, due: now + delay });
    return lastId;
  };
  window.setTimeout = (task, delay = 0, ...values) => {
    const id = addTimer(() => task(...values), Math.max(delay, 0));
    if (delay <= 0) real.setTimeout(run, 0, id);
    return id;
  };
  window.requestAnimationFrame = (task) => {
    const id = addTimer(() => task(performance.now()), 0);
    real.requestFrame(() => run(id));
    return id;
  };
  window.clearTimeout = (id) => timers.delete(id);
  window.cancelAnimationFrame = window.clearTimeout;
  const nextTimer = () => [...timers].sort(([, one], [, other]) => one.due - other.due)[0];

  async function loaded() {
    const scripts = await window.scriptsRequested();
    const styles = [...document.querySelectorAll('link[rel="stylesheet"]')].filter((link) => !link.sheet);
    await Promise.all([...scripts.map((url) => import(url)), ...styles.map((link) => firstEvent(link, 'load'))]);
    return scripts.length + styles.length > 0;
  }

  /** Waits until the app has done all that it can without time passing. */
  async function settle() {
    for (let busy = true; busy; ) {
      busy = (await loaded()) || jobs.size > 0;
      await Promise.allSettled(jobs);
      const [id, timer] = nextTimer() ?? [];
      if (timer?.due <= now) {
        run(id);
        busy = true;
      }
    }
  }

  window.stillTime = {
    settle,
    async pass(ms) {
      const until = now + ms;
      await settle();
      while (nextTimer()?.[1].due <= until) {
        setNow(nextTimer()[1].due);
        await settle();
      }
      setNow(until);
    },
  };
}

/** From the next page load on, it is eight on a Friday evening until `window.stillTime.pass` moves it on. */
export async function stopTime(page) {
  const scripts = [];
  page.on('request', (request) => {
    if (request.isNavigationRequest()) scripts.length = 0;
    else if (request.url().endsWith('.js') && request.resourceType() === 'script') scripts.push(request.url());
  });
  await page.exposeFunction('scriptsRequested', () => scripts.splice(0));
  await page.addInitScript(installStillTime, new Date(2026, 11, 18, 20).getTime());
}
