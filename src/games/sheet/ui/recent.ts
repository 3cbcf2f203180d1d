import * as v from 'valibot';
import { nameKey, tidy } from '../../../engine/text';
import { remembered } from '../../../storage/old-globals';
import { type Options, OptionsSchema } from '../rules/scores';

const MOST = 12;

const recent = remembered('sheet-games', v.array(OptionsSchema), []);

/** The games lately played on the sheet, each as it was last set up, newest first. */
export function recentGames(): readonly Options[] {
  return recent.get();
}

export function rememberGame(options: Options): void {
  const title = tidy(options.title);
  const others = recent.get().filter((game) => nameKey(game.title) !== nameKey(title));
  if (title) recent.set([{ ...options, title }, ...others].slice(0, MOST));
}
