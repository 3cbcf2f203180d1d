/**
 * Runs in the page before the app. It seeds the app's chance, and adds `window.monkey`, which chooses at random among
 * the controls that a finger could reach, leaning towards those that move play on. It opens a room only with `rooms`,
 * because a relay answers in real time, and one seed would then no longer give one path.
 */
export function installMonkey({ seed, letters = {}, inEnglish = {}, rooms = false }) {
  /** A seeded stream of 32-bit numbers that outlasts a reload. */
  const stream = (name, first) => () => {
    const counter = Number(sessionStorage[name] ?? first) + 1;
    sessionStorage[name] = counter;
    const once = Math.imul(counter ^ (counter >>> 15), 0x9e3779b1);
    const twice = Math.imul(once ^ (once >>> 13), 0x85ebca6b);
    return (twice ^ (twice >>> 16)) >>> 0;
  };
  const word = stream('monkey', seed * 7919);
  const chance = stream('chance', seed * 1_000_003);
  crypto.getRandomValues = (numbers) => {
    for (const index of numbers.keys()) numbers[index] = chance();
    return numbers;
  };
  // A benchmark needs real time. Tests stop it (still-time.ts).
  const pause = (ms) => window.stillTime?.pass(ms) ?? new Promise((resolve) => setTimeout(resolve, ms));
  /** Some taps come while a bot is thinking or a count is running, and some after. */
  const PAUSES_MS = [0, 0, 300, 1500];

  /** With its first words in English, and without doubled letters: the pseudo-language accents and repeats them. */
  const plain = (text = '') =>
    (Object.entries(inEnglish).find(([start]) => text.startsWith(start))?.[1] ?? text)
      .replace(/./g, (letter) => letters[letter] ?? letter)
      .replace(/(.)\1+/g, '$1');
  const nameOf = (control) => (control.ariaLabel ?? (control.textContent || control.parentElement.textContent)).trim();
  const isFrame = (control) =>
    !control.closest('dialog') && control.closest('.screen-header, .undo-bar, .hint, .tabs, .toasts') !== null;
  const reachable = () => {
    const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
    const all = [...top.querySelectorAll('button, a[href^="#"], input:not([type="file"]), textarea')];
    return all.filter((control) => !control.disabled && control.checkVisibility());
  };

  function weigh(control) {
    const isNamed = (...starts) => starts.some((start) => plain(nameOf(control)).startsWith(plain(start)));
    if (isNamed('Share', 'Erase') || (!rooms && (isNamed('Room') || control.matches('[href^="#/room"]')))) return 0;
    if (isNamed('End early', 'Abandon', 'Home') || control.matches('a')) return 0.15;
    if (isFrame(control)) return 0.25;
    if (control.matches('.button-primary')) return 5;
    return control.closest('.keypad') ? 0.5 : 1;
  }

  function choose(controls) {
    let left = (word() / 2 ** 32) * controls.reduce((total, control) => total + weigh(control), 0);
    return controls.find((control) => {
      left -= weigh(control);
      return left < 0;
    });
  }

  /** What the screen itself offers. Bots and loading get a while to bring something. */
  async function ways() {
    for (let tries = 0; tries < 3000; tries++) {
      await pause(tries === 0 ? 0 : 250);
      if (plain(document.querySelector('h1')?.textContent) === 'Something went wrong')
        throw new Error(document.body.textContent);
      const found = reachable().filter((control) => !isFrame(control));
      if (found.length > 0 || (document.querySelector('h1') && !location.hash.startsWith('#/match'))) return found;
    }
    throw new Error(`Dead end: ${document.body.textContent}`);
  }

  window.monkey = {
    /** A control of the game itself, for a real tap. */
    async nextMove() {
      return choose((await ways()).filter((control) => control.matches('button'))) ?? choose(reachable());
    },
    /** Taps until it has had its fill or has wandered out of the match, and gives the names of what it tapped. */
    async tap(times) {
      const tapped = [];
      while (tapped.length < times && (tapped.length === 0 || location.hash.startsWith('#/match'))) {
        await ways();
        const control = choose(reachable());
        tapped.push(nameOf(control));
        if (control.matches('[type="text"], textarea')) {
          control.value = ['Zoë', '<b>=1+1</b>', 'ليلى', ' '][word() % 4];
          control.dispatchEvent(new Event('input', { bubbles: true }));
        } else control.click();
        await pause(PAUSES_MS[word() % PAUSES_MS.length]);
      }
      return tapped;
    },
  };
}
