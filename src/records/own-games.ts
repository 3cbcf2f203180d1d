import { titleKey } from './names';

/** One of the games that the app referees, as files and History know it. */
export interface OwnGame {
  readonly id: string;
  /** Its published name, which is not translated. */
  readonly name: string;
  readonly lowestWins: boolean;
  /** What catalogues of games also call it. */
  readonly otherNames?: readonly string[];
}

export const OWN_GAMES = {
  scruples: { id: 'scruples', name: 'Scruples', lowestWins: true, otherNames: ['A Question of Scruples'] },
  scrummy: { id: 'scrummy', name: 'Scrummy', lowestWins: true },
  scream: { id: 'scream', name: 'Scream!', lowestWins: true },
} satisfies Record<string, OwnGame>;

/** Results of all other games are filed under the plain score sheet. */
export const OTHER_GAME = 'sheet';

/** The game of ours that a title means. */
export function ownGame(title: string): OwnGame | undefined {
  const key = titleKey(title.replace(/[™®]/g, ''));
  const games: readonly OwnGame[] = Object.values(OWN_GAMES);
  return games.find(({ name, otherNames = [] }) => [name, ...otherNames].some((each) => titleKey(each) === key));
}
