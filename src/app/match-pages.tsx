import { t } from '@lingui/core/macro';
import { computed, signal } from '@preact/signals';
import { MatchPage } from '../features/play/MatchPage';
import { SetupPage } from '../features/play/setup/SetupPage';
import { MatchesContext } from '../match/context';
import { LiveMatches } from '../match/live-matches';
import type { Conflict } from '../storage/match-saver';
import type { Store } from '../storage/store';
import { href } from '../ui/navigation';
import type { Services } from '../ui/services';
import type { Page } from './routes';

export interface MatchPages {
  readonly matches: LiveMatches;
  readonly SetupPage: Page;
  readonly MatchPage: Page;
}

/** The pages that play matches, and the state that they share. */
export function createMatchPages({ settings, toast, go }: Services, store: Store): MatchPages {
  // Two tabs on one match would both move its bots, so a hidden one leaves them to the other.
  const hidden = signal(document.hidden);
  document.addEventListener('visibilitychange', () => {
    hidden.value = document.hidden;
  });

  function onConflict({ copy }: Conflict): void {
    if (!copy) toast(t`Another tab was quicker, so your last tap did not count.`);
    else
      toast(t`Another tab played on. Your steps are kept as a second match.`, {
        label: t`Open`,
        run: () => go(href('match', copy)),
      });
  }

  const botPace = computed(() => (hidden.value ? null : settings.botPace.value));
  const matches = new LiveMatches(store, { botPace, onConflict });
  const withMatches =
    (Inner: Page): Page =>
    (props) => (
      <MatchesContext.Provider value={matches}>
        <Inner {...props} />
      </MatchesContext.Provider>
    );
  return { matches, SetupPage: withMatches(SetupPage), MatchPage: withMatches(MatchPage) };
}
