import type { MatchScreens } from '../../../game-kit/game-screens';
import type { SheetTypes } from '../rules/scores';
import { Chart } from './Chart';
import { Correction } from './Correction';
import { Board } from './Grid';
import { HouseRules, Setup } from './Setup';
import { spokenCall } from './spoken-call';
import { Table } from './Table';
import { describe, refusals, scoreText, summarise } from './wording';

export const matchScreens: MatchScreens<SheetTypes> = {
  Setup,
  HouseRules,
  summarise,
  Table,
  spokenCall,
  Board,
  Chart,
  scoreText,
  describe,
  refusals,
  isCorrectable: (event) => event.type === 'scored',
  Correction,
};
