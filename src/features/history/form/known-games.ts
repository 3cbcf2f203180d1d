import { tidy } from '../../../engine/text';
import { OTHER_GAME, OWN_GAMES, ownGame } from '../../../records/own-games';
import type { ResultRecord } from '../../../records/schemas';
import { type Titles, titleNamed } from '../../../records/titles';
import { searchByName } from '../../../ui/name-search';

const MOST_SUGGESTED = 6;

/** The game that a typed title means: one of ours, a known title as it is spelt there, or a new one. */
export function gameTitled(typed: string, titles: Titles): Pick<ResultRecord, 'game' | 'title'> {
  return { game: ownGame(typed)?.id ?? OTHER_GAME, title: titleNamed(titles, typed)?.name ?? tidy(typed) };
}

/** Our games and those played last or, while another name is typed, the titles that hold it. */
export function suggestedGames(typed: string, played: Titles, titles: Titles): string[] {
  const own = Object.values(OWN_GAMES);
  const first = (games: readonly { readonly name: string }[]): string[] =>
    [...new Set(games.map(({ name }) => name))].slice(0, MOST_SUGGESTED);
  const usual = first([...own, ...played.values()]);
  return tidy(typed) === '' || usual.includes(typed) ? usual : first(searchByName([...own, ...titles.values()], typed));
}
