import type { CharacterId } from '../../engine/characters';
import { finishingOrder } from '../ranking';
import type { ResultRecord } from '../schemas';

export interface RecordAgainst {
  /** Matches in which the person finished ahead of the bot, and behind it. */
  readonly ahead: number;
  readonly behind: number;
}

/** How `player` has done against a character. With null, it is whichever person did best in each match. */
export function recordAgainst(
  results: readonly ResultRecord[],
  character: CharacterId,
  player: string | null,
): RecordAgainst {
  const record = { ahead: 0, behind: 0 };
  for (const result of results) {
    const bot = result.seats.findIndex((seat) => seat.bot && seat.character === character);
    if (bot < 0 || result.status === 'abandoned' || result.status === 'ignored') continue;
    const places = finishingOrder(result, 'picked');
    const own = places.filter(
      (_, at) => !result.seats[at]?.bot && (player === null || result.seats[at]?.player === player),
    );
    const lead = own.length === 0 ? 0 : (places[bot] ?? 0) - Math.min(...own);
    record.ahead += Number(lead > 0);
    record.behind += Number(lead < 0);
  }
  return record;
}
