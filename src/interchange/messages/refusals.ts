/**
 * Why a file is refused, in English. An id is the refusal's `reason`, with a detail after a slash where one reason has
 * several messages. `{where}` is a message of `locations.ts`. Lingui extracts these into the `data` catalogue.
 */
export const REFUSALS = [
  /*i18n*/ {
    id: 'too-large',
    message: 'The file is larger than {megabytes, number} MB, the most that Tableside reads.',
  },
  /*i18n*/ {
    id: 'too-many-matches',
    message:
      'The file has more than {matches, plural, one {# match} other {# matches}}, the most that Tableside reads from one file.',
  },
  /*i18n*/ {
    id: 'too-many-players',
    message: '{where}: a match can have at most {players, plural, one {# player} other {# players}}.',
  },
  /*i18n*/ {
    id: 'too-many-columns',
    message:
      '{where}: a table can have at most {columns, plural, one {# column} other {# columns}}, and a match {players, plural, one {# player} other {# players}}.',
  },
  /*i18n*/ { id: 'unreadable', message: 'The file could not be read. Reload the app and try again.' },
  /*i18n*/ { id: 'empty', message: 'The file is empty.' },
  /*i18n*/ {
    id: 'wrong-kind/office',
    message:
      'This is an Excel, Numbers or OpenDocument workbook, another Office file or a zip archive. In your spreadsheet program, save or export the sheet as CSV, and choose that file.',
  },
  /*i18n*/ {
    id: 'wrong-kind/pdf',
    message:
      'This is a PDF document. In your spreadsheet program, save or export the sheet as CSV, and choose that file.',
  },
  /*i18n*/ {
    id: 'wrong-kind/rich-text',
    message: 'This is a rich text document. Save it as plain text, and choose that file.',
  },
  /*i18n*/ {
    id: 'wrong-kind/archive',
    message: 'This is a compressed archive. Unpack it, and choose the file inside.',
  },
  /*i18n*/ {
    id: 'wrong-kind/picture',
    message: 'This is a picture. Tableside reads backups, spreadsheets, and exports of BG Stats and BoardGameGeek.',
  },
  /*i18n*/ {
    id: 'wrong-kind/web-page',
    message:
      'This is a web page or XML. If it shows a spreadsheet, save or export the sheet as CSV, and choose that file.',
  },
  /*i18n*/ {
    id: 'wrong-kind/binary',
    message: 'This is not a text file that Tableside can read. Save it as UTF-8 CSV or JSON.',
  },
  /*i18n*/ {
    id: 'wrong-kind/json',
    message: 'This JSON file is not a Tableside backup, nor a BG Stats export with a list of “plays”.',
  },
  /*i18n*/ {
    id: 'wrong-kind/not-xlsx',
    message:
      'This is an old or password-protected Excel workbook, a Numbers or OpenDocument file, another Office file or a zip archive. Save the sheet as .xlsx or CSV, and choose that file.',
  },
  /*i18n*/ {
    id: 'several-files',
    message: 'Only pages of plays from BoardGameGeek can be chosen together. Choose other files one at a time.',
  },
  /*i18n*/ {
    id: 'too-large/unpacked',
    message: 'The workbook unpacks to more than {megabytes, number} MB, the most that Tableside reads.',
  },
  /*i18n*/ {
    id: 'too-large/sheet',
    message:
      'A sheet of the workbook reaches to cell {cell}, which is more than the {cells, number} cells that Tableside reads. Save the scores alone as CSV.',
  },
  /*i18n*/ {
    id: 'broken-workbook',
    message: 'The Excel workbook is damaged or cut off. Save it again, as .xlsx or CSV.',
  },
  /*i18n*/ {
    id: 'broken-workbook/cell',
    message: '{where}: the workbook is damaged in column {column}. Save it again, as .xlsx or CSV.',
  },
  /*i18n*/ { id: 'which-sheet', message: 'The workbook has several sheets. Say which sheet holds the scores.' },
  /*i18n*/ { id: 'which-sheet/unknown', message: 'The workbook has no sheet called “{sheet}”.' },
  /*i18n*/ {
    id: 'broken-xml',
    message: '{where}: the XML is not valid here, so the file was edited or damaged. Save it again.',
  },
  /*i18n*/ { id: 'cut-off/xml', message: '{where}: the file is cut off here. Save it again.' },
  /*i18n*/ { id: 'no-matches/xml', message: 'This page from BoardGameGeek has no plays in it.' },
  /*i18n*/ { id: 'cut-off', message: 'The file is cut off: it stops before its end. Export or send it again.' },
  /*i18n*/ {
    id: 'broken-json',
    message: 'The file is not valid JSON, so it was edited, damaged or cut off. Export it again.',
  },
  /*i18n*/ { id: 'backup', message: 'This is a Tableside backup. Restore it in Settings.' },
  /*i18n*/ {
    id: 'newer',
    message: 'This backup was made by a newer version of Tableside. Update the app, then restore it.',
  },
  /*i18n*/ { id: 'broken-backup/missing', message: 'The backup is damaged: “{field}” is missing.' },
  /*i18n*/ {
    id: 'broken-backup/wrong-value',
    message: 'The backup is damaged: “{field}” holds the wrong kind of value.',
  },
  /*i18n*/ { id: 'broken-backup/mixed', message: 'The backup is damaged: match {number} holds parts of another.' },
  /*i18n*/ { id: 'broken-backup/repeated-id', message: 'The backup is damaged: two of its matches have the same id.' },
  /*i18n*/ { id: 'bad-field/missing', message: 'The BG Stats export is damaged: the field “{field}” is missing.' },
  /*i18n*/ {
    id: 'bad-field/wrong-value',
    message: 'The BG Stats export is damaged: the field “{field}” cannot be {value}.',
  },
  /*i18n*/ { id: 'bad-field/missing-in-play', message: '{where}: the field “{field}” is missing.' },
  /*i18n*/ { id: 'bad-field/wrong-value-in-play', message: '{where}: the field “{field}” cannot be {value}.' },
  /*i18n*/ { id: 'no-matches/plays', message: 'This BG Stats export has no plays in it.' },
  /*i18n*/ { id: 'unknown-game', message: '{where}: the file has no name for its game, number “{id}”.' },
  /*i18n*/ { id: 'unknown-player', message: '{where}: player number “{id}” is not in the file.' },
  /*i18n*/ { id: 'bad-date', message: '{where}: “{text}” is not a date. Write it like 2026-12-18.' },
  /*i18n*/ {
    id: 'mixed-dates',
    message:
      'The dates are in two orders. {where}: “{text}” has the day first. {otherWhere}: “{otherText}” has the month first.',
  },
  /*i18n*/ { id: 'bad-date/answer', message: '“{text}” is not a date. Write it like 2026-12-18.' },
  /*i18n*/ {
    id: 'ambiguous-dates',
    message: '{where}: “{text}” is a date that could have the day or the month first. Say which order the dates have.',
  },
  /*i18n*/ {
    id: 'no-header',
    message:
      'This is not a backup, an export of plays or a table of scores. A table needs a header row that names its columns, separated by commas, semicolons or tabs.',
  },
  /*i18n*/ { id: 'missing-column', message: '{where}: the header has no “{column}” column.' },
  /*i18n*/ {
    id: 'missing-column/scores',
    message: '{where}: the header needs “player” and “score” columns, or a column of scores for each player.',
  },
  /*i18n*/ { id: 'missing-column/game', message: '{where}: the header has no “game” column. Say which game this is.' },
  /*i18n*/ {
    id: 'missing-column/date',
    message: '{where}: the header has no “date” column. Say on which date this was played.',
  },
  /*i18n*/ {
    id: 'missing-column/everyone',
    message: '{where}: the table names only the winners. Say who played, with the name of everyone.',
  },
  /*i18n*/ { id: 'repeated-column', message: '{where}: there are two columns called “{column}”.' },
  /*i18n*/ { id: 'unnamed-column', message: '{where}: column {number} holds scores, but has no name on top.' },
  /*i18n*/ { id: 'no-matches/rows', message: 'The file has a header, but no rows of scores below it.' },
  /*i18n*/ { id: 'no-matches/scores', message: 'No row of the file has a score.' },
  /*i18n*/ { id: 'broken-quotes/inside-cell', message: '{where}: a quotation mark closes in the middle of a cell.' },
  /*i18n*/ {
    id: 'broken-quotes/unclosed',
    message: '{where}: a quotation mark is never closed. The file may be cut off.',
  },
  /*i18n*/ {
    id: 'broken-quotes/after-space',
    message: '{where}: a cell has a space before its opening quotation mark. Take the space out.',
  },
  /*i18n*/ {
    id: 'second-table',
    message: '{where}: a second table with other columns begins here. Save each as its own file.',
  },
  /*i18n*/ {
    id: 'extra-cells',
    message:
      '{where}: “{text}” is beyond the last column of the header. A name or number with the separator in it needs quotation marks.',
  },
  /*i18n*/ { id: 'short-row', message: '{where}: the cells stop before the score. The file may be cut off.' },
  /*i18n*/ { id: 'missing-date', message: '{where}: there is no date.' },
  /*i18n*/ { id: 'missing-game', message: '{where}: there is no game.' },
  /*i18n*/ { id: 'missing-player', message: '{where}: there is no player.' },
  /*i18n*/ { id: 'bad-score', message: '{where}: the score “{text}” is not a number.' },
  /*i18n*/ {
    id: 'ambiguous-number',
    message:
      '{where}: the score “{text}” could be {withPoint} or {withComma}. Write the scores without a thousands separator.',
  },
  /*i18n*/ { id: 'bad-place', message: '{where}: the place “{text}” is not a number such as 1 or 2.' },
  /*i18n*/ { id: 'bad-winner', message: '{where}: the winner “{text}” is not yes, no or a player of that match.' },
] as const;
