export const SHAPES = [
  { name: '320 px', width: 320, height: 568, text: '' },
  { name: '200% text', width: 390, height: 844, text: '200%' },
  { name: 'landscape', width: 844, height: 390, text: '' },
  { name: 'tablet', width: 820, height: 1180, text: '' },
];

/** Runs in the page. Lists words and controls that are cut off at a side, spill out of their control, or collide. */
export function layoutFaults() {
  const SLACK = 2;
  const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const ancestors = (element) =>
    element && element !== top.parentElement ? [element, ...ancestors(element.parentElement)] : [];
  const scrolls = (overflow) => overflow === 'auto' || overflow === 'scroll';
  const stickyBarOf = (element) => ancestors(element).find((each) => getComputedStyle(each).position === 'sticky');
  // Words that a scroll brings out from under a sticky bar do not collide with it.
  const scrolledUnder = (word, { bar }) =>
    bar &&
    !word.bar &&
    ancestors(bar).some(
      (each) =>
        scrolls(getComputedStyle(each).overflowY) && each.scrollHeight > each.clientHeight && each.contains(word.node),
    );
  const words = [];
  const faults = [];

  const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const parent = node.parentElement;
    const text = node.data.trim().slice(0, 40);
    if (
      !text ||
      parent.closest('.unseen, .toasts, .flying-card, option, textarea, noscript') ||
      !parent.checkVisibility({ visibilityProperty: true })
    )
      continue;
    const range = new Range();
    range.selectNodeContents(node);
    for (const rect of range.getClientRects()) {
      // A line's box is taller than its letters.
      const sideways = /left|right/.test(parent.closest('.turned')?.dataset.side);
      const [x, y] = sideways ? [rect.width / 4, 0] : [0, rect.height / 4];
      const box = { left: rect.left + x, right: rect.right - x, top: rect.top + y, bottom: rect.bottom - y };
      let [freeX, freeY] = [false, false];
      for (const element of ancestors(parent)) {
        const style = getComputedStyle(element);
        const edge = element.getBoundingClientRect();
        const confines = element.matches('button, a[class], dialog, body') && style.display !== 'inline';
        const shortened = style.textOverflow === 'ellipsis' || style.webkitLineClamp !== 'none';
        const turned = sideways && element.parentElement?.closest('.turned');
        const [overflowX, overflowY] = turned ? [style.overflowY, style.overflowX] : [style.overflowX, style.overflowY];
        freeX ||= shortened || scrolls(overflowX);
        freeY ||= shortened || scrolls(overflowY);
        const outX = box.left < edge.left - SLACK || box.right > edge.right + SLACK;
        const outY = box.top < edge.top - SLACK || box.bottom > edge.bottom + SLACK;
        const cutX = outX && !freeX && (confines || overflowX !== 'visible');
        const cutY = outY && !freeY && (confines || overflowY !== 'visible');
        if (cutX || cutY) faults.push(`"${text}" is cut off by ${element.localName}.${element.getAttribute('class')}`);
        if (overflowX !== 'visible')
          Object.assign(box, { left: Math.max(box.left, edge.left), right: Math.min(box.right, edge.right) });
        if (overflowY !== 'visible')
          Object.assign(box, { top: Math.max(box.top, edge.top), bottom: Math.min(box.bottom, edge.bottom) });
        // What is out of sight along a scrolling axis is judged no further.
        if (box.right <= box.left || box.bottom <= box.top) break;
      }
      // Cards that are fanned or stacked on purpose say so.
      if (!parent.closest('[data-fanned]')) words.push({ node, text, box, bar: stickyBarOf(parent) });
    }
  }

  for (const [index, one] of words.entries()) {
    for (const other of words.slice(index + 1)) {
      const across = Math.min(one.box.right, other.box.right) - Math.max(one.box.left, other.box.left);
      const down = Math.min(one.box.bottom, other.box.bottom) - Math.max(one.box.top, other.box.top);
      if (
        one.node !== other.node &&
        !scrolledUnder(one, other) &&
        !scrolledUnder(other, one) &&
        across > SLACK &&
        down > SLACK
      )
        faults.push(`"${one.text}" overlaps "${other.text}"`);
    }
  }
  for (const screen of top.querySelectorAll('.screen, .screen-foot, .dialog-panel')) {
    if (screen.scrollWidth > screen.clientWidth + 12) faults.push(`${screen.className} is wider than its room`);
  }
  return [...new Set(faults)];
}

/** Runs in the page. Screens built of the same kinds of part count as one. */
export function kindOfScreen() {
  const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.querySelector('main');
  const parts = [...top.querySelectorAll('[class]:not(svg, .undo-bar *, .hint, .hint *)')].map(
    (part) => part.classList[0],
  );
  return [...new Set(parts)].sort().join();
}

/** Runs in the page. Lists words that are too long for their line, and so run on into the next. */
export function brokenWords() {
  const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  const broken = new Set();
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const parent = node.parentElement;
    if (parent.closest('.unseen, bdi, textarea') || getComputedStyle(parent).hyphens === 'auto') continue;
    for (const { 0: word, index } of node.data.matchAll(/\p{L}{4,}/gu)) {
      const range = new Range();
      // A soft hyphen that shows is counted with the letter after it.
      range.setStart(node, node.data[index - 1] === '\u00ad' ? index + 1 : index);
      range.setEnd(node, index + word.length);
      const [first, second] = range.getClientRects();
      const across = /left|right/.test(parent.closest('.turned')?.dataset.side) ? 'x' : 'y';
      if (second && second[across] !== first[across]) broken.add(`"${word}" is broken across lines`);
    }
  }
  return [...broken];
}
