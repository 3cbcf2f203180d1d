import { plural, t } from '@lingui/core/macro';
import { hintsSummary } from '../../../game-kit/coach/HintsRule';
import type { MatchScreens } from '../../../game-kit/game-screens';
import { dotted } from '../../../ui/words';
import { deckFor, SEATS } from '../rules/cards';
import type { Scream } from '../rules/referee';
import { scoresOf } from '../rules/round';
import { awards } from './awards';
import { Board } from './Board';
import { Chart } from './Chart';
import { Guest } from './guest/Guest';
import { HouseRules } from './HouseRules';
import { refusals } from './refusals';
import { spokenCall } from './spoken-calls';
import { Correction } from './table/Correction';
import { Table } from './table/Table';
import { Television } from './television/Television';
import { describe } from './wording';

function setupAdvice(players: number, sets: number, digital: boolean): string {
  if (digital) {
    return t`Remember your face-down cards, exchange them for lower ones, and scream when you are lowest. The app explains each move. Only the 6 and the 7 have the publisher’s actions; the other actions are our own.`;
  }
  const cards = deckFor(players, sets).length;
  return players < SEATS.max
    ? plural(players, {
        one: `With # player: take one set of 1 to 13 out of the deck, which leaves ${cards} cards. Everyone gets six, one of them face up.`,
        other: `With # players: take one set of 1 to 13 out of the deck, which leaves ${cards} cards. Everyone gets six, one of them face up.`,
      })
    : plural(players, {
        one: `With # player: use the whole deck of ${cards} cards. Everyone gets six, one of them face up.`,
        other: `With # players: use the whole deck of ${cards} cards. Everyone gets six, one of them face up.`,
      });
}

export const matchScreens: MatchScreens<Scream> = {
  Setup: ({ options, seats, digital }) => <p class="small quiet">{setupAdvice(seats, options.sets, digital)}</p>,
  HouseRules,
  summarise: ({ rounds, sets, actionStakes, hints }, digital) =>
    dotted(
      plural(rounds, { one: '# round', other: '# rounds' }),
      plural(sets, { one: '# set', other: '# sets' }),
      actionStakes === 'full' ? t`any wrong challenger draws a card` : t`challenging an action is free`,
      hintsSummary(hints, digital),
    ),
  Table,
  lighterWay: () => ({
    name: t`Rounds only`,
    note: t`Tap only when somebody screams or the deck runs out, then count the cards. Challenges are not recorded.`,
  }),
  spokenCall,
  Board,
  Television,
  Guest,
  Chart,
  awards,
  scoreText: (points) => plural(points, { one: '# point', other: '# points' }),
  resultNote: (state, seat) => (state.scored.length > 1 ? scoresOf(state, seat).join(' + ') || null : null),
  describe,
  refusals,
  isCorrectable: ({ type }) => type === 'round-scored' || type === 'challenged',
  Correction,
};
