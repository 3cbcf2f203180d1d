// The built-in dilemmas without their words, which the app loads from a catalogue in the reader's language.
import { IDS_BY_TOPIC } from './ids';

export type TopicId = keyof typeof IDS_BY_TOPIC;

/** A topic's name, and a text for each of its ids. */
export interface TopicInEnglish<Topic extends TopicId> {
  readonly name: string;
  readonly texts: Readonly<Record<(typeof IDS_BY_TOPIC)[Topic]['family' | 'adult'][number], string>>;
}

interface BuiltInDilemma {
  readonly id: string;
  readonly topicId: string;
  /** Suits a table with children of ten. */
  readonly family: boolean;
}

export const BUILT_IN: readonly BuiltInDilemma[] = Object.entries(IDS_BY_TOPIC).flatMap(
  ([topicId, { family, adult }]) => [
    ...family.map((id) => ({ id, topicId, family: true })),
    ...adult.map((id) => ({ id, topicId, family: false })),
  ],
);

/** The ids of a dilemma's two messages in the catalogue `scruples-dilemmas`. */
export function messageIdsOf({ id, topicId }: BuiltInDilemma): { readonly text: string; readonly topic: string } {
  return { text: `dilemma.${id}`, topic: `dilemma-topic.${topicId}` };
}
