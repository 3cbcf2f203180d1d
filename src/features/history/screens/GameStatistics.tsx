import { t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import type { PlayedMatch } from '../../../game-kit/game-screens';
import { findScreens } from '../../../games/screens';
import type { PlayedGame } from '../../../records/statistics/filter';
import { readFacts } from '../../../storage/queries';
import { useLoaded } from '../../../ui/Lazy';
import { useStore } from '../../../ui/services';
import { titleText } from '../../../ui/words';
import type { HistoryProps } from '../shown-history';

/** A game's own statistics. They leave out matches that were typed in or imported, which have no facts. */
export function GameStatistics({ history, game }: HistoryProps & { readonly game: PlayedGame }): ComponentChildren {
  const { counted, winTotals } = history.filtered.value;
  const screens = findScreens(game.game);
  const store = useStore();
  // Where storage cannot be read, History has already said so.
  const storedFacts = () => readFacts(store, game.game).catch(() => new Map<string, unknown>());
  const loaded = useLoaded(
    async () => screens?.loadStatistics && !history.sample && Promise.all([screens.loadStatistics(), storedFacts()]),
    game.game,
  );

  const content = useMemo(() => {
    if (!loaded) return null;
    const [Statistics, facts] = loaded;
    const matches = counted.flatMap(({ result, participants }): PlayedMatch[] => {
      if (result.game !== game.game || !facts.has(result.id)) return [];
      const players = result.seats.map(
        (_, seat) => participants.find((participant) => participant.seat === seat)?.player ?? null,
      );
      return participants.length > 0
        ? [{ id: result.id, night: result.night, players, facts: facts.get(result.id) }]
        : [];
    });
    const ids = winTotals.map(({ player }) => player);
    const people = history.people(ids);
    return (
      matches.length > 0 && (
        <Statistics matches={matches} person={(id) => people[ids.indexOf(id)] ?? history.person(id)} />
      )
    );
  }, [loaded, counted]);

  if (!screens?.loadStatistics || loaded === undefined) return null;
  return (
    <section class="stack" data-accent={screens.accent}>
      <h2 class="history-heading">{t`More about ${{ game: titleText(game.title) }}`}</h2>
      {content || (
        <p class="panel quiet">{t`Play this game in Tableside, with named players, to see more statistics here.`}</p>
      )}
    </section>
  );
}
