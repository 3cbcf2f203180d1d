const RELOAD = null;
const matched = (asked) => [`Player ${asked},.*`, 'Guessed right'];

/**
 * A whole match of each game for four unnamed seats, started by the first. A step is a pattern for the whole name of a
 * control; null is a reload, after which the match is resumed from Home.
 */
export const SHORT_MATCHES = [
  {
    game: 'Scruples',
    steps: [
      ...matched(2),
      'Challenge Player 2.*',
      'Player 1.*',
      RELOAD,
      'Player 2’s turn to defend',
      'Go to the vote',
      '3',
      'Done',
      ...[3, 4, 1, 2, 3, 4, 1, 2, 3, 4, 1, 2].flatMap(matched),
    ],
    ending: /Player 1 wins.*1st Player 1 no cards left.*4th Player 2 3 cards left/,
  },
  {
    game: 'Scrummy',
    steps: [
      'Roll for Player 1',
      'Enter a real roll',
      '7',
      'Meld',
      '6',
      '4',
      RELOAD,
      '5',
      'Player 2 0.*',
      'Next: Player 2 rolls',
      'Player 3, .*',
      '9',
      'Add points',
      'Player 4, .*',
      '2',
      '0',
      '1',
      'Add points',
      'Finish the match',
    ],
    ending: /Player 1 wins.*2nd Player 3 9 points.*3rd Player 2 15 points.*4th Player 4 Big Loser 201 points/,
  },
  {
    game: 'Scream!',
    steps: [1, 2, 3].flatMap((round) => [
      'Scream!',
      'Player 2.*',
      'End round',
      '9',
      'Next: Player 2',
      '1',
      ...(round === 2 ? [RELOAD] : []),
      'Next: Player 3',
      '5',
      'Next: Player 4',
      '13',
      'Score round',
    ]),
    ending: /Player 2 wins.*2nd Player 3 .*15 points.*3rd Player 1 .*27 points.*4th Player 4 .*39 points/,
  },
];
