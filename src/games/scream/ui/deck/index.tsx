import { t } from '@lingui/core/macro';
import * as v from 'valibot';
import { ok } from '../../../../engine/result';
import type { DeckScreens } from '../../../../game-kit/game-screens';
import type { ScreamDeck } from '../../dealer';
import { type Setup, SetupSchema } from '../../dealer/setup';
import type { Scream } from '../../rules/referee';
import { DeckTelevision } from '../television/DeckTelevision';
import { botStyles, feelings } from './bot-talk';
import { coachScreens } from './coach';
import { Deck } from './Deck';
import { DeckRules } from './DeckRules';
import { nameSmallMove, narrate } from './narration';

export const deckScreens: DeckScreens<Scream, ScreamDeck, Setup> = {
  // A newcomer is shown what they have seen, until the table switches that off.
  choices: v.object({ ...SetupSchema.entries, memory: v.optional(SetupSchema.entries.memory.wrapped, 'shown') }),
  summarise: ({ memory }) => (memory === 'shown' ? t`Seen cards shown` : ''),
  botStyles,
  feelings,
  DeckRules,
  prepare: async (choices) => ok(choices),
  Deck,
  Television: DeckTelevision,
  coach: coachScreens,
  narrate,
  nameSmallMove,
};
