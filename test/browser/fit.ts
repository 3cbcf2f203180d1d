import { pseudoText } from '../../src/ui/pseudo-language';
import { layoutFaults } from './layout';

/** What a browser's bars leave of each kind of screen, and how many players must fit it with nothing scrolling. */
const SIZES = [
  { width: 390, height: 664, most: (game) => (game === 'scruples' ? 12 : 6) },
  { width: 360, height: 560, most: () => 4 },
  { width: 390, height: 844, most: (game) => (game === 'scruples' ? 12 : 6) },
  { width: 1024, height: 768, most: (game) => (game === 'scruples' ? 12 : 6) },
  { width: 1920, height: 1080, most: (game) => (game === 'scruples' ? 12 : 6) },
];

/**
 * Runs in the page. Lists what scrolls, controls that are covered, out of sight or too small, and text that is too
 * small. With `crowded`, the list of other players (`data-others`) may scroll. A dialog's body always may.
 */
export function fitFaults({ crowded }) {
  const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const shown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest('.unseen, [inert]');
  const nameOf = (element) => `"${(element.ariaLabel ?? element.textContent).trim().slice(0, 40)}"`;
  const mayScroll = crowded ? '.dialog-body, [data-others]' : '.dialog-body';
  const overflows = (element) => {
    const { overflowX, overflowY } = getComputedStyle(element);
    return (
      (/auto|scroll/.test(overflowY) && element.scrollHeight > element.clientHeight + 1) ||
      (/auto|scroll/.test(overflowX) && element.scrollWidth > element.clientWidth + 1)
    );
  };
  const scrolling = [top, ...top.querySelectorAll('*')].filter((element) => shown(element) && overflows(element));
  const faults = scrolling
    .filter((element) => !element.matches(`${mayScroll}, [data-earlier]`))
    .map((element) => `${element.className} scrolls by ${element.scrollHeight - element.clientHeight} px`);
  if (document.documentElement.scrollHeight > innerHeight + 1) faults.push('the page scrolls');

  const toast = document.querySelector('.toast')?.getBoundingClientRect();
  for (const control of top.querySelectorAll('button:enabled, a[href]')) {
    if (!shown(control) || control.closest('.toast') || getComputedStyle(control).display === 'inline') continue;
    const box = control.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    // Cards in a fan overlap on purpose, and are as narrow as a full hand needs.
    const fanned = control.closest('[data-fanned]');
    if ((fanned ? Math.max : Math.min)(box.width, box.height) < 43.5) faults.push(`${nameOf(control)} is under 44 px`);
    if (scrolling.some((element) => element.contains(control))) continue;
    const over = document.elementsFromPoint(x, y).find((element) => !element.matches('.tap-shield'));
    const underToast =
      toast && top === document.body && x > toast.left && x < toast.right && y > toast.top && y < toast.bottom;
    if (box.left < -1 || box.top < -1 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1)
      faults.push(`${nameOf(control)} is off the screen`);
    else if (underToast || !(fanned ?? control).contains(over)) faults.push(`${nameOf(control)} is covered`);
  }

  const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement: parent } = walker.currentNode;
    if (!data.trim() || !shown(parent)) continue;
    const matrix = parent.getScreenCTM?.();
    const size = Number.parseFloat(getComputedStyle(parent).fontSize) * (matrix ? Math.hypot(matrix.a, matrix.b) : 1);
    // A number that stands alone is read across the table, unless it labels a chart.
    const least = /^[-−+]?[\d,.]+$/.test(parent.textContent.trim()) && !parent.closest('.chart') ? 16 : 12;
    if (size < least - 0.25) faults.push(`"${data.trim().slice(0, 40)}" is ${size.toFixed(1)} px, under ${least}`);
  }
  return [...new Set(faults)];
}

/** Runs in the page. Gives the text of every sentence on screen, or with `texts` replaces them. Names are left alone. */
function swapTexts(texts) {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  if (!texts) {
    window.swapped = [];
    while (walker.nextNode())
      if (!walker.currentNode.parentElement.closest('bdi')) window.swapped.push(walker.currentNode);
    return window.swapped.map(({ data }) => data);
  }
  for (const [index, node] of window.swapped.entries()) {
    // Whatever the app has redrawn meanwhile stays as it drew it.
    if (node.data === texts[index].from) node.data = texts[index].to;
  }
}

async function faultsInPseudoLanguage(page) {
  const texts = (await page.evaluate(swapTexts)).map((from) => ({ from, to: pseudoText(from) }));
  await page.evaluate(swapTexts, texts);
  const faults = await page.evaluate(layoutFaults);
  await page.evaluate(
    swapTexts,
    texts.map(({ from, to }) => ({ from: to, to: from })),
  );
  return faults.map((fault) => `in the pseudo-language, ${fault}`);
}

async function resize(page, { width, height }) {
  await page.setViewportSize({ width, height });
  await page.waitForFunction((wanted) => innerWidth === wanted.width && innerHeight === wanted.height, {
    width,
    height,
  });
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

/**
 * What is wrong with the match screen that is showing, at every size. With SCREENSHOTS set to a folder, it also
 * saves a picture of each size there. SIZES=2 checks only the two smallest phones, for a quicker look.
 */
export async function matchScreenFaults(page, { game, players, name }) {
  const usual = page.viewportSize();
  const found = [];
  for (const { width, height, most } of SIZES.slice(0, Number(process.env.SIZES ?? SIZES.length))) {
    await resize(page, { width, height });
    const faults = [
      ...(await page.evaluate(fitFaults, { crowded: players > most(game) })),
      ...(await page.evaluate(layoutFaults)),
      ...(await faultsInPseudoLanguage(page)),
    ];
    found.push(...faults.map((fault) => `${name}, ${players} players, ${width}×${height}: ${fault}`));
    const file = `${game}-${players}-${name}-${width}x${height}`.replace(/\W+/g, '-');
    if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/${file}.png` });
  }
  await resize(page, usual);
  return found;
}
