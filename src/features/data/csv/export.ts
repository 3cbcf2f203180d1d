import { t } from '@lingui/core/macro';
import { addToCount } from '../../../engine/lists';
import { nameKey } from '../../../engine/text';
import { writeCsv } from '../../../interchange/csv/write';
import type { Play } from '../../../interchange/play';
import { resultAsPlay } from '../../../interchange/result-play';
import { readHistory } from '../../../storage/history';
import type { Store } from '../../../storage/store';
import { forEachInSlices } from '../long-jobs';

/** Every finished match, oldest first. */
export async function exportCsv(store: Store): Promise<{ text: string; matches: number }> {
  const results = await readHistory(store);
  const plays: Play[] = [];
  const uses = new Map<string, number>();
  for (const { name } of store.players.rows.peek()) addToCount(uses, nameKey(name));
  await forEachInSlices(results, (result) => {
    const play = resultAsPlay(result, store.players.find);
    const players = play.players.map(({ id, name, ...player }, seat) => ({
      ...player,
      name: name || unnamedSeat(seat, player.bot !== undefined),
      // An id is written only where the name does not tell who it is.
      ...(id && (uses.get(nameKey(name)) ?? 0) > 1 && { id }),
    }));
    plays.push({ ...play, players });
  });
  return { text: writeCsv(plays), matches: plays.length };
}

/** What the export calls a seat that has no name. */
export function unnamedSeat(seat: number, bot: boolean): string {
  const number = seat + 1;
  return bot ? t`Bot ${number}` : t`Player ${number}`;
}
