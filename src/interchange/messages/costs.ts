/** What was done about a fault that spoils only part of a file, in English. `{fault}` is a message of `refusals.ts`. */
export const COSTS = [
  /*i18n*/ { id: 'cost/cell', message: '{fault} The cell was left out.' },
  /*i18n*/ { id: 'cost/row', message: '{fault} The row was left out.' },
  /*i18n*/ { id: 'cost/column', message: '{fault} The column was left out.' },
  /*i18n*/ { id: 'cost/rest', message: '{fault} The rest of the file was left out.' },
  /*i18n*/ { id: 'cost/play', message: '{fault} The play was left out.' },
  /*i18n*/ { id: 'cost/thousands', message: '{fault} It was read as the larger.' },
  /*i18n*/ { id: 'cost/date-order', message: '{fault} Each such date was read in the only order that fits it.' },
  /*i18n*/ { id: 'cost/given-date', message: '{fault} The date that was given for the file was used.' },
] as const;
