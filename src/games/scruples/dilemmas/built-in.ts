// The built-in dilemmas without their words, which the app loads from a catalogue in the reader's language.
import { IDS_BY_TOPIC } from './ids';

export type TopicId = keyof typeof IDS_BY_TOPIC;

/** A topic's name, and a text for each of its ids. */
export interface TopicInEnglish<Topic extends TopicId> {
  readonly name: string;
  readonly texts: Readonly<Record<(typeof IDS_BY_TOPIC)[Topic]['family' | 'adult'][number], string>>;
}

export interface BuiltInDilemma {
  readonly id: string;
  readonly topicId: string;
  /** Suits a table with children of ten. */
  readonly family: boolean;
}

const ALL: readonly BuiltInDilemma[] = Object.entries(IDS_BY_TOPIC).flatMap(([topicId, { family, adult }]) => [
  ...family.map((id) => ({ id, topicId, family: true })),
  ...adult.map((id) => ({ id, topicId, family: false })),
]);

/** The usual deck. */
export const BUILT_IN = ALL.filter(({ topicId }) => topicId !== 'bold');

/** For adults who know each other well. It is dealt only when it is switched on. */
export const BOLD_PACK = ALL.filter(({ topicId }) => topicId === 'bold');

export const TOPIC_IDS: readonly string[] = [...new Set(BUILT_IN.map(({ topicId }) => topicId))];

export function topicMessageId(topicId: string): string {
  return `dilemma-topic.${topicId}`;
}

/** The ids of a dilemma's two messages in the catalogue `scruples-dilemmas`. */
export function messageIdsOf({ id, topicId }: BuiltInDilemma): { readonly text: string; readonly topic: string } {
  return { text: `dilemma.${id}`, topic: topicMessageId(topicId) };
}
