import { t } from '@lingui/core/macro';
import { writeCsv } from '../../../interchange/csv/write';
import type { Play } from '../../../interchange/play';
import type { ResultRecord } from '../../../records/schemas';
import { UNTITLED_IN_FILES } from '../../../records/upgrade';
import { readHistory } from '../../../storage/everything';
import type { Players, Store } from '../../../storage/store';
import { forEachInSlices } from '../long-jobs';

/** Every finished match, oldest first. */
export async function exportCsv(store: Store): Promise<{ text: string; matches: number }> {
  const results = await readHistory(store);
  const plays: Play[] = [];
  await forEachInSlices(results, (result) => plays.push(playOf(result, store.players)));
  return { text: writeCsv(plays), matches: plays.length };
}

/** What the export calls a seat that has no name. */
export function unnamedSeat(seat: number, bot: boolean): string {
  const number = seat + 1;
  return bot ? t`Bot ${number}` : t`Player ${number}`;
}

function playOf({ id, title, night, status, seats }: ResultRecord, roster: Players): Play {
  const players = seats.map(({ player, bot, name, score, place, winner }, seat) => {
    const known = player === null ? undefined : roster.find(player);
    const shown = known?.name || name || unnamedSeat(seat, bot !== undefined);
    return { name: shown, score, place: place ?? undefined, winner, guest: !known };
  });
  const ignored = status === 'abandoned' || status === 'ignored' || seats.some(({ bot }) => bot);
  return { id, game: title || UNTITLED_IN_FILES, date: night, players, ignored };
}
