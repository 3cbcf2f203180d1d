import type { Warnings } from '../warnings';

type Mark = '.' | ',';

/** Null for a blank, and for text that is no number. */
export type ScoreReader = (text: string, row: number) => number | null;

const NO_SCORE = /^([-–—?/x]|--+|#?n\/?a|dnp|dnf|none|null|absent)$/i;
const ABSENT = /^(na|#n\/a|dnp|absent)$/i;
const SPELLINGS: Readonly<Record<Mark, RegExp>> = {
  '.': /^[+-]?((\d+|[1-9]\d{0,2}([, '’]\d{3})+)(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i,
  ',': /^[+-]?((\d+|[1-9]\d{0,2}([. '’]\d{3})+)(,\d*)?|,\d+)(e[+-]?\d+)?$/i,
};

/** The number if `mark` is the decimal mark. Typeset and accountants' minus signs count. */
function withMark(written: string, mark: Mark): number | null {
  if (written.length > 40) return null;
  const text = written
    .normalize('NFKC')
    .replace(/^'/, '')
    .replace(/^[-−–] ?/, '-')
    .replace(/^\((.+)\)$/, '-$1');
  if (!SPELLINGS[mark].test(text)) return null;
  const number = Number(mark === '.' ? text.replace(/[, '’]/g, '') : text.replace(/[. '’]/g, '').replace(',', '.'));
  return Number.isFinite(number) ? number + 0 : null;
}

export function isNumber(text: string): boolean {
  return (withMark(text, '.') ?? withMark(text, ',')) !== null;
}

export function meansNoScore(text: string): boolean {
  return text === '' || NO_SCORE.test(text);
}

/** Not only without a score, but not at the table. */
export function meansAbsent(text: string): boolean {
  return ABSENT.test(text);
}

/** What people and programs write in a cell that they have nothing for. */
export function isBlank(text: string): boolean {
  return /^([-–—?]*|#?N\/?A|n\/a|NaN|NULL)$/.test(text);
}

/** The decimal mark that the file's numbers prove, if they agree. */
function provenMark(texts: readonly string[]): Mark | undefined {
  const marks = new Set<Mark>();
  for (const text of texts) {
    if (!/[.,]/.test(text)) continue;
    const [point, comma] = [withMark(text, '.'), withMark(text, ',')];
    if ((point === null) !== (comma === null)) marks.add(point === null ? ',' : '.');
  }
  return marks.size === 1 ? [...marks][0] : undefined;
}

/** `1,234` is read as the file's other numbers or its separator suggest, and as 1234 where they do not. */
export function scoreReader(texts: readonly string[], separator: string, warnings: Warnings): ScoreReader {
  const proven = provenMark(texts);
  const usual: Mark = separator.startsWith(';') ? ',' : '.';
  return (text, row) => {
    if (/^\d{1,15}$/.test(text)) return Number(text);
    if (meansNoScore(text)) {
      if (text !== '') warnings.add(row, 'score-as-blank', { text });
      return null;
    }
    const [point, comma] = [withMark(text, '.'), withMark(text, ',')];
    if (point === null && comma === null) warnings.addFault(row, 'cost/cell', 'bad-score', { text });
    if (point === null || comma === null || point === comma) return point ?? comma;
    if (!proven && !text.includes(usual)) {
      warnings.addFault(row, 'cost/thousands', 'ambiguous-number', { text, withPoint: point, withComma: comma });
    } else if (!proven && !separator.startsWith(',')) warnings.add(row, 'decimal-mark', { mark: usual });
    return (proven ?? usual) === '.' ? point : comma;
  };
}
