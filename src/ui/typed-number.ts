const MOST_DIGITS = 9;
const MOST_DECIMALS = 3;

/** The text after a key: a digit, `.` or `±`. */
export function typeKey(text: string, key: string): string {
  if (key === '±') return text.startsWith('-') ? text.slice(1) : `-${text}`;
  const [whole = '', decimals] = text.replace('-', '').split('.');
  if (key === '.') return decimals === undefined ? `${text}${whole ? '' : '0'}.` : text;
  if (decimals !== undefined) return decimals.length < MOST_DECIMALS ? text + key : text;
  if (whole === '0') return text.slice(0, -1) + key;
  return whole.length < MOST_DIGITS ? text + key : text;
}

/** Null while no digit is typed: blank is not 0. */
export function typedNumber(text: string): number | null {
  return /\d/.test(text) ? Number(text) || 0 : null;
}
