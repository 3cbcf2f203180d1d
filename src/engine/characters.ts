import type { BotLevel } from './dealer';

export const CHARACTER_IDS = ['moss', 'wick', 'juniper', 'bram', 'pip', 'sable'] as const;

/** A bot with a name, a face and a style of play. */
export type CharacterId = (typeof CHARACTER_IDS)[number];

interface Character {
  /** The same in every language. */
  readonly name: string;
  /** The level that its style bends. */
  readonly level: BotLevel;
  readonly colour: number;
}

export const CHARACTERS: Readonly<Record<CharacterId, Character>> = {
  moss: { name: 'Moss', level: 'casual', colour: 3 },
  wick: { name: 'Wick', level: 'casual', colour: 2 },
  juniper: { name: 'Juniper', level: 'casual', colour: 1 },
  bram: { name: 'Bram', level: 'casual', colour: 4 },
  pip: { name: 'Pip', level: 'casual', colour: 6 },
  sable: { name: 'Sable', level: 'expert', colour: 10 },
};
