const PHYSICAL =
  /(?<![\w-])((margin|padding|border|scroll-margin|scroll-padding)-(left|right)|border-(top|bottom)-(left|right)-radius|left|right)(-\w+)?\s*:|(text-align|float|clear)\s*:\s*(left|right)/;
const FOUR_SIDES = /(?<![\w-])(margin|padding|inset)\s*:\s*\S+ (\S+) \S+ (?!\2;)\S+;/;
const IN_CODE = /\b((margin|padding|border)(Left|Right)\w*|left|right): [`'"]/;

/** Lines that say left or right, where a language written the other way would want start or end. */
export function physicalSides(path, text) {
  const patterns = path.endsWith('.css') ? [PHYSICAL, FOUR_SIDES] : [IN_CODE];
  return text.split('\n').flatMap((line, index) => {
    const flat = line.replace(/\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)/g, (call) => call.replaceAll(' ', ''));
    return patterns.some((pattern) => pattern.test(flat)) ? [`${path}:${index + 1}: ${line.trim()}`] : [];
  });
}

/** Words that a stylesheet puts on screen. */
export function wordsInStyles(path, text) {
  return [...text.matchAll(/content:\s*["'][^"']*[a-z]{2}[^"']*["']/gi)].map(([found]) => `${path}: ${found}`);
}
