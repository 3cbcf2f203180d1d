/**
 * Runs in the page before the app. It seeds the app's chance, and adds `window.monkey`, which chooses at random among
 * the controls that a finger could reach, leaning towards those that move play on.
 */
export function installMonkey({ seed, hurry, letters = {} }) {
  let counter = Number(sessionStorage.monkey ?? seed * 7919);
  const word = () => {
    counter += 1;
    sessionStorage.monkey = counter;
    const once = Math.imul(counter ^ (counter >>> 15), 0x9e3779b1);
    const twice = Math.imul(once ^ (once >>> 13), 0x85ebca6b);
    return (twice ^ (twice >>> 16)) >>> 0;
  };
  crypto.getRandomValues = (numbers) => {
    for (const index of numbers.keys()) numbers[index] = word();
    return numbers;
  };
  const wait = window.setTimeout.bind(window);
  // Bots and counts of three keep their order, at many times the speed.
  if (hurry) window.setTimeout = (task, delay = 0, ...rest) => wait(task, delay > 2100 ? delay : delay / 50, ...rest);
  const pause = (ms = 0) => new Promise((resolve) => wait(resolve, ms));

  /** In either language, without doubled letters: the pseudo-language accents and repeats them. */
  const plain = (text = '') => text.replace(/./g, (letter) => letters[letter] ?? letter).replace(/(.)\1+/g, '$1');
  const nameOf = (control) => (control.ariaLabel ?? (control.textContent || control.parentElement.textContent)).trim();
  const isFrame = (control) =>
    !control.closest('dialog') && control.closest('.screen-header, .undo-bar, .hint, .tabs, .toasts') !== null;
  const reachable = () => {
    const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
    const all = [...top.querySelectorAll('button, a[href^="#"], input:not([type="file"]), textarea')];
    return all.filter((control) => !control.disabled && control.checkVisibility());
  };

  function weigh(control) {
    if (/^(Invite|Share|Erase)/.test(plain(nameOf(control)))) return 0;
    if (/^(End early|Abandon|Home)/.test(plain(nameOf(control))) || control.matches('a')) return 0.15;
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
      if (plain(document.querySelector('h1')?.textContent) === 'Something went wrong')
        throw new Error(document.body.textContent);
      const found = reachable().filter((control) => !isFrame(control));
      if (found.length > 0 || (document.querySelector('h1') && !location.hash.startsWith('#/match'))) return found;
      await pause(10);
    }
    throw new Error(`Dead end: ${document.body.textContent}`);
  }

  window.monkey = {
    /** Waits until bots have had their say and the screen holds still. */
    async settle() {
      for (let before = ''; before !== document.body.innerHTML; await pause(60)) before = document.body.innerHTML;
    },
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
        await pause();
      }
      return tapped;
    },
  };
}
