import * as v from 'valibot';
import { nameKey, tidy } from '../../../engine/text';
import type { MemoKey, Memos } from '../../../storage/memos';
import { type Options, OptionsSchema } from '../rules/scores';

const MOST_REMEMBERED = 12;

/** The games lately played on the score sheet, each as it was last set up, newest first. */
export const RECENT_GAMES: MemoKey<Options[]> = { id: 'sheet-games', schema: v.array(OptionsSchema), fallback: [] };

export function rememberGame(memos: Memos, options: Options): void {
  const title = tidy(options.title);
  const others = memos.get(RECENT_GAMES).filter((game) => nameKey(game.title) !== nameKey(title));
  if (title) memos.set(RECENT_GAMES, [{ ...options, title }, ...others].slice(0, MOST_REMEMBERED));
}
