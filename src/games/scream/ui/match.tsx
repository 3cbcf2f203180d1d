import type { MatchScreens } from '../../../game-kit/game-screens';
import { countOf } from '../../../ui/old-globals';
import type { Scream } from '../rules/referee';
import { scoresOf } from '../rules/round';
import { Board } from './Board';
import { Chart } from './Chart';
import { HouseRules } from './HouseRules';
import { Correction } from './table/Correction';
import { Table } from './table/Table';
import { deckAdvice, describe, explain } from './wording';

export const matchScreens: MatchScreens<Scream> = {
  Setup: ({ seats, digital }) => (
    <p class="small quiet">
      {digital
        ? 'Remember your face-down cards, trade them down, and scream when you are lowest. The app explains each step. Only the 6 and the 7 act as published; the other actions are our stand-ins.'
        : `With ${countOf(seats, 'player')}: ${deckAdvice(seats).toLowerCase()} Everyone gets six cards, one of them face up.`}
    </p>
  ),
  HouseRules,
  summarise: ({ rounds, actionStakes }) =>
    `${countOf(rounds, 'round')} · ${actionStakes === 'full' ? 'full stakes on actions' : 'penalty only on actions'}`,
  Table,
  Board,
  Chart,
  scoreText: (score) => countOf(score, 'point'),
  resultNote: (state, seat) => (state.scored.length > 1 ? scoresOf(state, seat).join(' + ') || null : null),
  describe,
  explain,
  isCorrectable: ({ type }) => type === 'round-scored' || type === 'challenged',
  Correction,
};
