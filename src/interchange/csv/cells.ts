import Papa from 'papaparse';
import { cleanName } from '../../records/names';
import type { QuoteFault } from '../table/grid';
import { unguardFormula } from './formulas';

/** To Papa Parse, a quotation mark that follows a space is ordinary text. */
const QUOTED_AFTER_SPACE = /^ +"(.*)" *$/;
const HALF_QUOTED_AFTER_SPACE = /^ +"[^"]*$/;

/** Hands over the clean cells of each row and where in the text it ends, until `visit` returns false. */
export function eachRow(
  text: string,
  separator: string,
  visit: (cells: string[], fault: QuoteFault | undefined, end: number) => boolean,
): void {
  Papa.parse<string[]>(text, {
    delimiter: separator,
    newline: '\n',
    fastMode: false,
    step(row, parser) {
      const cells = row.data.map((cell) => unguardFormula(cleanName(cell.replace(QUOTED_AFTER_SPACE, '$1'))));
      if (!visit(cells, quoteFault(row), row.meta.cursor)) parser.abort();
    },
  });
}

function quoteFault({ data, errors: [error] }: Papa.ParseStepResult<string[]>): QuoteFault | undefined {
  if (error) return error.code === 'InvalidQuotes' ? 'inside-cell' : 'unclosed';
  return data.some((cell) => HALF_QUOTED_AFTER_SPACE.test(cell)) ? 'after-space' : undefined;
}
