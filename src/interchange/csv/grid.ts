import { atRow, type RefusedFile, refuseFile } from '../remarks';
import { type Grid, type Header, type QuoteFault, ROWS_SEARCHED, type Row } from '../table/grid';
import { eachRow } from './cells';

const SEPARATORS = [',', ';', '\t'];
/** People type `a, "b, c"`. Papa Parse reads that as two cells only if the space is part of the separator. */
const SPACED_SEPARATOR = /([,;]) "[^"]*\1/;
const LONGEST_HEADER = 100_000;
const SEARCHED_FOR_SPACES = 1_000_000;
/** Each stray quotation mark can cost a pass over the rest of the file. */
const MOST_FAULTS = 20;

/** Whichever line is chosen as the header settles the separator. */
export function* csvGrid(text: string): Grid {
  const spaced = SPACED_SEPARATOR.exec(text.slice(0, SEARCHED_FOR_SPACES))?.[1];
  const separators = spaced ? [`${spaced} `, ...SEPARATORS] : SEPARATORS;
  let offset = 0;
  for (const [index, line] of text.split('\n', ROWS_SEARCHED).entries()) {
    const rest = text.slice(offset);
    yield separators.map((separator) => headerOf(rest, separator, index + 1));
    offset += line.length + 1;
  }
}

function headerOf(text: string, separator: string, first: number): Header {
  return {
    number: first,
    cells: firstCells(text.slice(0, LONGEST_HEADER), separator),
    separator,
    eachRowBelow: (visit) => eachRowOf(text, separator, first, (row) => row.number === first || visit(row)),
  };
}

/** A stray quotation mark would swallow the rows below it, so reading starts again on the line after its own. */
function eachRowOf(text: string, separator: string, first: number, visit: (row: Row) => boolean): RefusedFile | null {
  let [rest, number] = [text, first];
  for (let faults = 1; ; faults++) {
    const broken: { fault?: QuoteFault; start: number } = { start: 0 };
    eachRow(rest, separator, (cells, fault, end) => {
      Object.assign(broken, fault ? { fault } : { start: end });
      return !fault && visit({ number: number++, cells });
    });
    const { fault, start } = broken;
    if (!fault) return null;
    if (faults > MOST_FAULTS || number === first) return refuseFile(`broken-quotes/${fault}`, { where: atRow(number) });
    const lineEnd = rest.indexOf('\n', start);
    if (!visit({ number: number++, cells: [], fault }) || lineEnd < 0) return null;
    rest = rest.slice(lineEnd + 1);
  }
}

/** A title that is wrapped in its cell runs on into the next line. A stray quotation mark does not. */
function firstCells(text: string, separator: string): readonly string[] {
  let first: readonly string[] = [];
  eachRow(text, separator, (cells, fault) => {
    const end = text.indexOf('\n');
    first = fault && end >= 0 ? firstCells(text.slice(0, end), separator) : cells;
    return false;
  });
  return first;
}
