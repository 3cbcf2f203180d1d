import type { MatchScreens } from '../../../game-kit/game-screens';
import type { Scruples } from '../rules/state';
import { awards } from './awards';
import { Board } from './Board';
import { Chart } from './Chart';
import { Correction, isCorrectable, struckOut } from './Correction';
import { describe } from './describe';
import { Guest } from './Guest';
import { HouseRules, Setup } from './HouseRules';
import { refusals } from './refusals';
import { spokenCall } from './spoken-calls';
import { Table } from './Table';
import { Television } from './television/Television';
import { ballotSides, callLabel, lighterWay, scoreText, summarise } from './wording';

export const matchScreens: MatchScreens<Scruples> = {
  Setup,
  HouseRules,
  summarise,
  Table,
  lighterWay,
  spokenCall,
  Board,
  Television,
  Guest,
  Chart,
  awards,
  scoreText,
  describe,
  refusals,
  callLabel,
  ballotSides,
  isCorrectable,
  Correction,
  struckOut,
};
