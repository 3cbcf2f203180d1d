import type { MatchScreens } from '../../../game-kit/game-screens';
import type { Scruples } from '../rules/state';
import { Board } from './Board';
import { Chart } from './Chart';
import { Correction, isCorrectable } from './Correction';
import { HouseRules, Setup } from './HouseRules';
import { explain } from './refusals';
import { Table } from './Table';
import { callLabel, describe, SIDES, scoreText, summarise } from './wording';

export const matchScreens: MatchScreens<Scruples> = {
  Setup,
  HouseRules,
  summarise,
  Table,
  Board,
  Chart,
  scoreText,
  describe,
  explain,
  callLabel,
  ballotSides: SIDES,
  isCorrectable,
  Correction,
};
