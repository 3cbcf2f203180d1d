import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { NightRecord, Player, ResultRecord } from '../../records/schemas';
import { href } from '../../ui/navigation';
import { NOBODY, type Person, peopleFrom } from '../../ui/person';
import { isolated } from '../../ui/words';
import type { Contest } from './statistics/contest';
import { contestsOf, EVERYTHING, type Filter, gamesIn, matching, type PlayedGame } from './statistics/filter';
import { type Standing, standingsOf } from './statistics/standings';
import { UNKNOWN_PLAYER } from './wording';

/** Where a history comes from: this phone's storage, or the sample year. */
export interface Source {
  /** The sample year cannot be changed. */
  readonly sample: boolean;
  readonly tonight: string;
  /** In their order of play. */
  readonly results: readonly ResultRecord[];
  readonly players: readonly Player[];
  readonly nights: readonly NightRecord[];
}

/** What the filter lets through. */
interface Selection {
  readonly filter: Filter;
  readonly game: PlayedGame | undefined;
  readonly listed: readonly ResultRecord[];
  readonly contests: readonly Contest[];
  readonly standings: readonly Standing[];
}

/** All that History's screens show. */
export interface Ledger extends Source {
  readonly games: readonly PlayedGame[];
  readonly filter: Signal<Filter>;
  readonly selection: ReadonlySignal<Selection>;
  player(id: string): Player | undefined;
  /** Told apart from one another by colour and initials. */
  people(ids: readonly string[]): Person[];
  person(id: string): Person;
  /** Safe to put in a sentence. */
  name(id: string): string;
  link(...parts: readonly string[]): string;
}

export interface LedgerProps {
  readonly ledger: Ledger;
}

const ownFilter = signal(EVERYTHING);
const sampleFilter = signal(EVERYTHING);

export function ledgerOf(source: Source): Ledger {
  const players = new Map(source.players.map((player) => [player.id, player]));
  const games = gamesIn(source.results);
  const filter = source.sample ? sampleFilter : ownFilter;
  const known = (id: string): Pick<Player, 'name'> => players.get(id) ?? UNKNOWN_PLAYER;

  const selection = computed((): Selection => {
    // A game or a player may have gone since it was chosen.
    const game = games.find(({ key }) => key === filter.value.game);
    const chosen = {
      ...filter.value,
      game: game?.key ?? null,
      players: filter.value.players.filter((id) => players.has(id)),
    };
    const listed = matching(source.results, chosen, source.tonight);
    const contests = contestsOf(listed, chosen);
    return { filter: chosen, game, listed, contests, standings: standingsOf(contests) };
  });

  return {
    ...source,
    games,
    filter,
    selection,
    player: (id) => players.get(id),
    people: (ids) => peopleFrom(ids.map(known)),
    person: (id) => peopleFrom([known(id)])[0] ?? NOBODY,
    name: (id) => isolated(known(id).name),
    link: (...parts) => href('history', ...(source.sample ? ['sample'] : []), ...parts),
  };
}
