import type { MatchScreens } from '../../../game-kit/game-screens';
import type { Scruples } from '../rules/state';
import { Board } from './Board';
import { Chart } from './Chart';
import { Correction, isCorrectable } from './Correction';
import { describe } from './describe';
import { HouseRules, Setup } from './HouseRules';
import { refusals } from './refusals';
import { Table } from './Table';
import { ballotSides, callLabel, scoreText, summarise } from './wording';

export const matchScreens: MatchScreens<Scruples> = {
  Setup,
  HouseRules,
  summarise,
  Table,
  Board,
  Chart,
  scoreText,
  describe,
  refusals,
  callLabel,
  ballotSides,
  isCorrectable,
  Correction,
};
