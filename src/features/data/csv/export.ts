import { t } from '@lingui/core/macro';
import { writeCsv } from '../../../interchange/csv/write';
import type { Play } from '../../../interchange/play';
import { type ResultRecord, ResultSchema, validRows } from '../../../records/schemas';
import { roster } from '../../../storage/players';
import { storedMatches } from '../backup/stored';
import { forEachInSlices, type Progress } from '../long-jobs';

/** Every finished match, oldest first. */
export async function exportCsv(progress?: Progress): Promise<{ text: string; matches: number }> {
  await roster.ready;
  const results: ResultRecord[] = [];
  for await (const batch of storedMatches('without-logs', progress)) {
    results.push(
      ...validRows(
        ResultSchema,
        batch.map(({ result }) => result),
      ),
    );
  }
  results.sort((one, other) => (one.night === other.night ? one.at - other.at : one.night < other.night ? -1 : 1));
  const plays: Play[] = [];
  await forEachInSlices(results, (result) => plays.push(playOf(result)));
  return { text: writeCsv(plays), matches: plays.length };
}

function playOf({ id, title, night, status, seats }: ResultRecord): Play {
  const players = seats.map(({ player, bot, name, score, place, winner }, seat) => {
    const known = player === null ? undefined : roster.find(player);
    const number = seat + 1;
    const unnamed = bot ? t`Bot ${number}` : t`Player ${number}`;
    return { name: known?.name || name || unnamed, score, place: place ?? undefined, winner, guest: !known };
  });
  const ignored = status === 'abandoned' || status === 'ignored' || seats.some(({ bot }) => bot);
  return { id, game: title, date: night, players, ignored };
}
