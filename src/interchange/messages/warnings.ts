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
  /*i18n*/ { id: 'year-alone', message: '{where}: the date is only a year, and was read as its 1 January.' },
  /*i18n*/ { id: 'month-alone', message: '{where}: the date is only a month, and was read as its first day.' },
  /*i18n*/ { id: 'future-date', message: '{where}: the date is in the future.' },
  /*i18n*/ { id: 'long-name', message: '{where}: a name or title is too long, and was cut to “{name}”.' },
  /*i18n*/ {
    id: 'rows-paired',
    message: '{where}: the rows of a match do not stand together, and were paired by date and game.',
  },
  /*i18n*/ {
    id: 'blank-row-ends-match',
    message: '{where}: a new match was begun here, because a blank row comes before it.',
  },
  /*i18n*/ { id: 'rows-added-up', message: '{where}: these rows continue a match, and their scores were added to it.' },
  /*i18n*/ { id: 'absent-player', message: '{where}: “{text}” was taken to mean that the player did not play.' },
  /*i18n*/ {
    id: 'winner-added',
    message: '{where}: the winner “{name}” is not among the players, and was added to them.',
  },
  /*i18n*/ {
    id: 'regulars-seated',
    message: '{where}: nobody has a score, so those who are in every other match were taken to have played.',
  },
  /*i18n*/ {
    id: 'no-result',
    message: '{where}: there is no winner and no score, so the match is kept with no result.',
  },
  /*i18n*/ {
    id: 'scores-without-winner',
    message: '{where}: there are scores but no winner is marked, so the match is kept with no result.',
  },
  /*i18n*/ {
    id: 'taken-as-cooperative',
    message: '{where}: in this game everyone always wins or loses together, so it was taken as co-operative.',
  },
  /*i18n*/ { id: 'won-or-lost', message: '{where}: the scores are all 1 or 0, and were read as won and lost.' },
  /*i18n*/ {
    id: 'turn-order',
    message:
      '{where}: column “{column}” does not follow the scores or winners, so it was taken for the turn order and left out.',
  },
  /*i18n*/ {
    id: 'place-beats-score',
    message:
      '{where}: column “{column}” was taken for the place, though another player has a higher score. Leave it out if it is the turn order.',
  },
  /*i18n*/ {
    id: 'side-table',
    message: '{where}: the columns from “{column}” on are a table of their own, and were left out.',
  },
  /*i18n*/ { id: 'bad-minutes', message: '{where}: “{text}” is not a length in minutes, and was left out.' },
  /*i18n*/ { id: 'other-sheets', message: 'Only the sheet “{sheet}” of the workbook was read.' },
  /*i18n*/ {
    id: 'more-pages',
    message:
      'BoardGameGeek has {total, plural, one {# play} other {# plays}}, of which {count, number} are here. Save its other pages too, and choose them together.',
  },
  /*i18n*/ { id: 'more-warnings', message: 'Further warnings: {count, number}.' },
] as const;
