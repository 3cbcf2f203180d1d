import { t } from '@lingui/core/macro';
import { computed, signal } from '@preact/signals';
import type { ComponentProps } from 'preact';
import { onFirstUse } from '../engine/memoize';
import { BackupButton } from '../features/data/home/BackupButton';
import { MatchPage } from '../features/play/MatchPage';
import type { OtherFeatures } from '../features/play/other-features';
import { SetupPage } from '../features/play/setup/SetupPage';
import { MatchesContext } from '../match/context';
import { LiveMatches } from '../match/live-matches';
import { createStoredCredentials } from '../net/host/stored-credentials';
import type { Conflict } from '../storage/match-saver';
import type { Store } from '../storage/store';
import { lazy } from '../ui/Lazy';
import { withMessages } from '../ui/language';
import type { Services } from '../ui/services';
import type { Rooms } from './room-controls';
import type { Page } from './routes';

export interface MatchPages {
  readonly matches: LiveMatches;
  readonly SetupPage: Page;
  readonly MatchPage: Page;
  loadRooms(): Promise<Rooms>;
  /** Gives another page the matches in memory. */
  withMatches(page: Page): Page;
}

/** The pages that play matches, and the state that they share. */
export function createMatchPages(services: Services, store: Store): MatchPages {
  const { settings, toast } = services;
  // Two tabs on one match would both move its bots, so a hidden one leaves them to the other.
  const hidden = signal(document.hidden);
  document.addEventListener('visibilitychange', () => {
    hidden.value = document.hidden;
  });

  function onConflict({ kept }: Conflict): void {
    toast(
      kept
        ? t`Another tab played on. Your steps are kept as a second version, which you can choose in History.`
        : t`Another tab was quicker, so your last tap did not count.`,
    );
  }

  const botPace = computed(() => (hidden.value ? null : settings.botPace.value));
  const askEveryTime = computed(() => settings.optIn('ask-every-time').value === 'on');
  const matches = new LiveMatches(store, { botPace, askEveryTime, onConflict });
  const storedCredentials = createStoredCredentials();
  const loadRooms = onFirstUse(async () => {
    const { createRooms } = await withMessages(['room', 'results'], import('./room-controls'));
    return createRooms(services, matches, storedCredentials);
  });
  const others: OtherFeatures = {
    // A plain-http address keeps no offline copy, and the result must show even if its server has gone.
    AfterMatch: lazy<ComponentProps<OtherFeatures['AfterMatch']>>(() =>
      withMessages(['history', 'results'], import('../features/history/AfterMatch'))
        .then((loaded) => loaded.AfterMatch)
        .catch(() => () => null),
    ),
    BackupButton,
    RoomControls: lazy(async () => (await loadRooms()).RoomControls),
    hostsRoom: storedCredentials.exist,
  };
  const withMatches =
    (Inner: Page): Page =>
    (props) => (
      <MatchesContext.Provider value={matches}>
        <Inner {...props} />
      </MatchesContext.Provider>
    );
  return {
    matches,
    loadRooms,
    withMatches,
    SetupPage: withMatches(SetupPage),
    MatchPage: withMatches(({ path }) => <MatchPage path={path} others={others} />),
  };
}
