import { fetchGameOf } from '../match/live-matches';
import { openMatches } from '../storage/open-matches';
import { shortDate } from '../ui/dates';
import { countOf, listOf } from '../ui/words';

/**
 * Does what a tap on Home would otherwise wait for, while people are still looking at it: the browser's first use of
 * `Intl`, and the code of set-up, the match to resume and History.
 */
export async function warmUp(): Promise<void> {
  listOf([countOf(2, 'card'), shortDate('2026-01-01')]);
  const [latest] = openMatches.peek();
  if (latest) fetchGameOf(latest.bookmark.id);
  await import('../features/history/HistoryScreen');
}
