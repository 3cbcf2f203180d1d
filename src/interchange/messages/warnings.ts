/** What a reader left out or assumed, in English. `{where}` is a message of `locations.ts`. */
export const WARNINGS = [
  /*i18n*/ {
    id: 'repeated-play',
    message: '{where}: the same play is in the file already, so this duplicate was left out.',
  },
  /*i18n*/ { id: 'score-dropped', message: '{where}: the score “{text}” is not a number, so that player has none.' },
  /*i18n*/ { id: 'nameless-player', message: '{where}: a player has no name, and is kept as a guest.' },
  /*i18n*/ {
    id: 'date-as-number',
    message: '{where}: the date is a number, and was read as a spreadsheet’s count of days.',
  },
  /*i18n*/ {
    id: 'other-date-order',
    message: '{where}: “{text}” fits only the other order of day and month, so that was used.',
  },
  /*i18n*/ {
    id: 'short-year',
    message: '{where}: “{text}” was read as {date}. If this file’s years come first, write them with four digits.',
  },
  /*i18n*/ { id: 'blank-date', message: '{where}: the date is blank, and taken from the row above.' },
  /*i18n*/ {
    id: 'blank-date-and-game',
    message: '{where}: the date and game are blank, and taken from the row above.',
  },
  /*i18n*/ { id: 'totals-row', message: '{where}: a row of totals is not a match, and was left out.' },
  /*i18n*/ { id: 'remark-row', message: '{where}: there is no game, player or score, so the row was left out.' },
  /*i18n*/ { id: 'scoreless-row', message: '{where}: nobody has a score, so the row was left out.' },
  /*i18n*/ { id: 'few-cells', message: '{where}: there are fewer cells than columns; the rest count as blank.' },
  /*i18n*/ {
    id: 'place-column-ignored',
    message: '{where}: the “place” column holds no places such as 1 or 2, and was left out.',
  },
  /*i18n*/ { id: 'column-ignored', message: '{where}: column “{column}” is not a player, and was left out.' },
  /*i18n*/ { id: 'unnamed-column-ignored', message: '{where}: column {number} is not a player, and was left out.' },
  /*i18n*/ {
    id: 'text-column-ignored',
    message: '{where}: column “{column}” holds text such as “{text}” and no score, and was left out.',
  },
  /*i18n*/ {
    id: 'reused-match-id',
    message: '{where}: the match id was used for another date or game, so this is a match of its own.',
  },
  /*i18n*/ { id: 'player-twice', message: '{where}: “{name}” is in this match twice.' },
  /*i18n*/ { id: 'no-score', message: '{where}: the player has no score, and is kept without one.' },
  /*i18n*/ { id: 'score-as-blank', message: '{where}: “{text}” is not a score, and counts as a blank.' },
  /*i18n*/ { id: 'decimal-mark', message: '{where}: the “{mark}” in a score was read as a decimal mark.' },
  /*i18n*/ { id: 'no-winner-marked', message: '{where}: no winner is marked in this match, so the scores decide.' },
  /*i18n*/ { id: 'no-first-place', message: '{where}: nobody in this match has place 1, so the scores decide.' },
  /*i18n*/ { id: 'more-warnings', message: 'Further warnings: {count, number}.' },
] as const;
