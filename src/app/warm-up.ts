import { shortDate } from '../ui/dates';
import { countOf, listOf } from '../ui/words';

/**
 * Does what the next tap would otherwise wait for, while people are still looking at the screen: the browser's first
 * use of `Intl`, and the code of set-up, matches and History.
 */
export async function warmUp(): Promise<void> {
  listOf([countOf(2, 'card'), shortDate('2026-01-01')]);
  await import('../play/setup/SetupPage');
  await import('../history/HistoryScreen');
}
