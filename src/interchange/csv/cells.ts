import Papa from 'papaparse';
import { cleanName } from '../../records/names';
import { unguardFormula } from './formulas';

/** Hands over the clean cells of each row, until `visit` returns false. */
export function eachRow(
  text: string,
  separator: string,
  visit: (cells: string[], error: Papa.ParseError | undefined) => boolean,
): void {
  Papa.parse<string[]>(withQuotesAtFieldStart(text, separator), {
    delimiter: separator,
    newline: '\n',
    fastMode: false,
    step({ data, errors }, parser) {
      const cells = data.map((cell) => unguardFormula(cleanName(cell)));
      if (!visit(cells, errors[0])) parser.abort();
    },
  });
}

/** People type `a, "b, c"`, but the parser takes a quote for one only straight after the separator. */
function withQuotesAtFieldStart(text: string, separator: string): string {
  const field = new RegExp(`(^|${separator}) *("[^"]*(?:""[^"]*){0,99}")`, 'gm');
  return (text.includes(' "') ? text.replace(field, '$1$2') : text).replace(/" +$/, '"');
}

export function withoutTrailingBlanks(cells: readonly string[]): readonly string[] {
  return cells.slice(0, cells.findLastIndex((text) => text !== '') + 1);
}
