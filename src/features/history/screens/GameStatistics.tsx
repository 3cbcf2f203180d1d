import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import type { PlayedMatch } from '../../../game-kit/game-screens';
import { findScreens } from '../../../games/screens';
import { FactsSchema, validRows } from '../../../records/schemas';
import { db } from '../../../storage/database';
import { unsavedMatches } from '../../../storage/matches';
import { useLoaded } from '../../../ui/Lazy';
import type { LedgerProps } from '../ledger';
import type { PlayedGame } from '../statistics/filter';

async function readFacts(game: string): Promise<Map<string, unknown>> {
  // Where storage cannot be read, History has already said so.
  const rows = await db.facts
    .where('game')
    .equals(game)
    .toArray()
    .catch(() => []);
  const facts = new Map(validRows(FactsSchema, rows).map(({ id, facts }) => [id, facts]));
  for (const [id, match] of unsavedMatches.peek()) if (match.result) facts.set(id, match.facts);
  return facts;
}

/** What a game itself makes of its matches. Those known only by their result have nothing to tell it. */
export function GameStatistics({ ledger, game }: LedgerProps & { readonly game: PlayedGame }): ComponentChildren {
  const { contests, standings } = ledger.selection.value;
  const screens = findScreens(game.game);
  const loaded = useLoaded(
    async () =>
      screens?.loadStatistics && !ledger.sample && Promise.all([screens.loadStatistics(), readFacts(game.game)]),
    game.game,
  );

  const content = useMemo(() => {
    if (!loaded) return null;
    const [Statistics, facts] = loaded;
    const matches = contests.flatMap(({ result, entrants }): PlayedMatch[] => {
      if (result.game !== game.game || !facts.has(result.id)) return [];
      const players = result.seats.map((_, seat) => entrants.find((entrant) => entrant.seat === seat)?.player ?? null);
      return entrants.length > 0 ? [{ id: result.id, night: result.night, players, facts: facts.get(result.id) }] : [];
    });
    const ids = standings.map(({ player }) => player);
    const people = ledger.people(ids);
    return (
      matches.length > 0 && (
        <Statistics matches={matches} person={(id) => people[ids.indexOf(id)] ?? ledger.person(id)} />
      )
    );
  }, [loaded, contests]);

  if (!screens?.loadStatistics || loaded === undefined) return null;
  return (
    <section class="stack" data-accent={screens.accent}>
      <h2 class="history-heading">Inside {game.title}</h2>
      {content || (
        <p class="panel quiet">Matches that named players play in Tableside also show here what happened in them.</p>
      )}
    </section>
  );
}
