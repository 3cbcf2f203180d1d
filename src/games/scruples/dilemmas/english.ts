// The English of the built-in dilemmas. The app never imports this file: it gets the same text from the catalogue.
import { BOLD_PACK, BUILT_IN, type BuiltInDilemma, messageIdsOf, type TopicId } from './built-in';
import { ANIMALS } from './topics/animals';
import { ARTS } from './topics/arts';
import { BOLD } from './topics/bold';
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

interface Dilemma {
  readonly id: string;
  readonly text: string;
  readonly topic: string;
  /** Suits a table with children of ten. */
  readonly family: boolean;
}

const TOPICS = {
  friends: FRIENDS,
  family: FAMILY,
  children: CHILDREN,
  love: LOVE,
  work: WORK,
  money: MONEY,
  neighbours: NEIGHBOURS,
  food: FOOD,
  travel: TRAVEL,
  animals: ANIMALS,
  play: PLAY,
  school: SCHOOL,
  screens: SCREENS,
  occasions: OCCASIONS,
  strangers: STRANGERS,
  arts: ARTS,
  health: HEALTH,
  fancy: FANCY,
  bold: BOLD,
} satisfies Record<TopicId, unknown>;

const ENGLISH_BY_ID = new Map(
  Object.values(TOPICS).flatMap(({ name, texts }) =>
    Object.entries<string>(texts).map(([id, text]) => [id, { text, topic: name }]),
  ),
);

/** `TopicInEnglish` ensures that every id has its text. */
function englishOf(id: string): Pick<Dilemma, 'text' | 'topic'> {
  const english = ENGLISH_BY_ID.get(id);
  if (!english) throw new Error(`The dilemma ${id} has no text.`);
  return english;
}

const inEnglish = ({ id, family }: BuiltInDilemma): Dilemma => ({ id, ...englishOf(id), family });

export const DILEMMAS: readonly Dilemma[] = BUILT_IN.map(inEnglish);

export const BOLD_DILEMMAS: readonly Dilemma[] = BOLD_PACK.map(inEnglish);

/** The English by message id, which `npm run messages` puts in the catalogue. */
export function dilemmaMessages(): ReadonlyMap<string, string> {
  const messages = new Map<string, string>();
  for (const dilemma of [...BUILT_IN, ...BOLD_PACK]) {
    const ids = messageIdsOf(dilemma);
    const { text, topic } = englishOf(dilemma.id);
    messages.set(ids.topic, topic).set(ids.text, text);
  }
  return messages;
}
