import { atRow, type RefusedFile, refuseFile } from '../remarks';
import { type Grid, type Header, ROWS_SEARCHED } from '../table/grid';
import { eachRow } from './cells';

const SEPARATORS = [',', ';', '\t'];
/** People type `a, "b, c"`. Papa Parse reads that as two cells only if the space is part of the separator. */
const SPACED_SEPARATOR = /([,;]) "[^"]*\1/;
const LONGEST_HEADER = 100_000;
const SEARCHED_FOR_SPACES = 1_000_000;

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
    eachRowBelow(visit) {
      let number = first - 1;
      let refusal: RefusedFile | null = null;
      eachRow(text, separator, (cells, fault) => {
        number++;
        if (fault) refusal = refuseFile(`broken-quotes/${fault}`, { where: atRow(number) });
        return !fault && (number === first || visit({ number, cells }));
      });
      return refusal;
    },
  };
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
