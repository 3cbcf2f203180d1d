/** Text that a spreadsheet would run as a formula. Apostrophes already in front count, so that guarding can be undone. */
const FORMULA = /^'*[=+\-@＝＋－＠]/;

export function guardFormula(text: string): string {
  return FORMULA.test(text) ? `'${text}` : text;
}

export function unguardFormula(text: string): string {
  return text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;
}
