import type { DeckScreens } from '../../../../game-kit/game-screens';
import type { Deck as DeckTypes } from '../../dealer/cards';
import type { Scruples } from '../../rules/state';
import { DeckTelevision } from '../television/DeckTelevision';
import { type Choices, ChoicesSchema, prepare, summarise } from './choices';
import { coachScreens } from './coach';
import { Deck } from './Deck';
import { DeckRules } from './DeckRules';
import { finalScreen } from './RevealedAnswer';
import { narrate } from './wording';

export const deckScreens: DeckScreens<Scruples, DeckTypes, Choices> = {
  choices: ChoicesSchema,
  DeckRules,
  summarise,
  prepare,
  Deck,
  Television: DeckTelevision,
  coach: coachScreens,
  finalScreen,
  narrate,
};
