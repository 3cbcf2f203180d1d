import { t } from '@lingui/core/macro';
import type { MatchScreens } from '../../../game-kit/game-screens';
import { outcome } from '../rules/outcome';
import type { Scrummy } from '../rules/referee';
import { awards } from './awards';
import { Board } from './Board';
import { Correction, isCorrectable } from './Correction';
import { HouseRules, Setup } from './HouseRules';
import { ballotSides } from './judges/Judges';
import { PointsChart } from './PointsChart';
import { refusals } from './refusals';
import { spokenCall } from './spoken-calls';
import { Table } from './table/Table';
import { Television } from './television/Television';
import { describe, pointsText, summarise } from './wording';

export const matchScreens: MatchScreens<Scrummy> = {
  Setup,
  HouseRules,
  summarise,
  Table,
  lighterWay: () => ({
    name: t`Die and scores only`,
    note: t`Add each meld’s points to a player. Turns and cards are not followed.`,
  }),
  Board,
  Television,
  Guest: ({ match, mayEnter, board }) => (mayEnter ? <Table match={match} /> : board),
  Chart: PointsChart,
  awards,
  scoreText: pointsText,
  resultNote: (state, seat) => (outcome(state)?.facts.bigLosers.includes(seat) ? t`Big Loser` : null),
  describe,
  spokenCall,
  refusals,
  ballotSides,
  isCorrectable,
  Correction,
};
