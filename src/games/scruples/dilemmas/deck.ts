import { type Dilemma, dilemmasOf } from './topic';
import { ANIMALS } from './topics/animals';
import { ARTS } from './topics/arts';
import { CHILDREN } from './topics/children';
import { FAMILY } from './topics/family';
import { FANCY } from './topics/fancy';
import { FOOD } from './topics/food';
import { FRIENDS } from './topics/friends';
import { HEALTH } from './topics/health';
import { LOVE } from './topics/love';
import { MONEY } from './topics/money';
import { NEIGHBOURS } from './topics/neighbours';
import { OCCASIONS } from './topics/occasions';
import { PLAY } from './topics/play';
import { SCHOOL } from './topics/school';
import { SCREENS } from './topics/screens';
import { STRANGERS } from './topics/strangers';
import { TRAVEL } from './topics/travel';
import { WORK } from './topics/work';

export const DILEMMAS: readonly Dilemma[] = [
  FRIENDS,
  FAMILY,
  CHILDREN,
  LOVE,
  WORK,
  MONEY,
  NEIGHBOURS,
  FOOD,
  TRAVEL,
  ANIMALS,
  PLAY,
  SCHOOL,
  SCREENS,
  OCCASIONS,
  STRANGERS,
  ARTS,
  HEALTH,
  FANCY,
].flatMap(dilemmasOf);
