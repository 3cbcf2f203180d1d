import type { MatchScreens } from '../../../game-kit/game-screens';
import { outcome } from '../rules/outcome';
import type { Scrummy } from '../rules/referee';
import { Board } from './Board';
import { Correction, isCorrectable } from './Correction';
import { HouseRules, Setup } from './HouseRules';
import { SIDES } from './Judges';
import { Race } from './Race';
import { Table } from './table/Table';
import { describe, explain, pointsText, summarise } from './wording';

export const matchScreens: MatchScreens<Scrummy> = {
  Setup,
  HouseRules,
  summarise,
  Table,
  Board,
  Chart: Race,
  scoreText: pointsText,
  resultNote: (state, seat) => (outcome(state)?.facts.bigLosers.includes(seat) ? 'Big Loser' : null),
  describe,
  explain,
  ballotSides: SIDES,
  isCorrectable,
  Correction,
};
