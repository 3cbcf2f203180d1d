/** Where in a file something is, in English: “Row 3”, “Plays 1, 2, 3, 4, 5 and 9 more”. */
export const LOCATIONS = [
  /*i18n*/ { id: 'rows', message: '{count, plural, one {Row {numbers}} other {Rows {numbers}}}' },
  /*i18n*/ { id: 'plays', message: '{count, plural, one {Play {numbers}} other {Plays {numbers}}}' },
  /*i18n*/ { id: 'more-numbers', message: '{count, plural, other {# more}}' },
] as const;
