import { t } from '@lingui/core/macro';
import { othersFrom } from '../../../engine/table';
import type { MatchScreens } from '../../../game-kit/game-screens';
import { whoseDeal } from '../rules/scores';
import type { SheetTypes } from '../rules/sheet';
import { sideOf } from '../rules/sides';
import { Board } from './Board';
import { Chart } from './Chart';
import { Correction } from './Correction';
import { describe } from './describe';
import { Guest } from './Guest';
import { ResultAction } from './ResultAction';
import { HouseRules } from './setup/HouseRules';
import { OptionsDialog } from './setup/OptionsDialog';
import { optionsAtStart, remember } from './setup/remembered';
import { Setup } from './setup/Setup';
import { spokenCall } from './spoken-call';
import { Table } from './Table';
import { Television } from './Television';
import { refusals, resultNote, scoreText, summarise } from './wording';

export const matchScreens: MatchScreens<SheetTypes> = {
  Setup,
  HouseRules,
  optionsAtStart,
  remember,
  summarise,
  Table,
  OptionsDialog,
  handOverLabel: (sheet, seat) => ((whoseDeal(sheet) ?? seat) === seat ? null : t`Give them the deal`),
  hasPartners: (sheet, seat) =>
    othersFrom(sheet.table, seat).some((other) => sideOf(sheet, seat).seats.includes(other)),
  spokenCall,
  Board,
  Television,
  Guest,
  Chart,
  scoreText,
  resultNote,
  ResultAction,
  describe,
  refusals,
  isCorrectable: (event) => event.type === 'scored',
  Correction,
};
