import { computed, type ReadonlySignal } from '@preact/signals';
import { nameKey } from '../engine/text';
import { type Identify, identify } from '../records/people';
import { editPlayer, newPlayer } from '../records/player-edits';
import type { Player } from '../records/schemas';
import type { Stamper } from '../records/stamp';
import type { CachedTable, TableCache } from './cached-table';

/** `rows` has each person once. `find` also takes the id of a player who was merged into another, or deleted. */
export interface Players extends CachedTable<Player> {
  readonly identify: ReadonlySignal<Identify>;
  named(name: string): Player | undefined;
  /** As `named`, but also by a name that was merged into another. For names that come from elsewhere. */
  everNamed(name: string): Player | undefined;
  /** A player in the freest colour, who is stored only once `put`. */
  create(name: string): Player;
  /** The player of this name, brought back from the archive or added if need be. */
  enrol(name: string): Player;
}

export function playersOf(cache: TableCache<Player>, stamper: Stamper, now: () => number): Players {
  const identified = computed(() => identify(cache.all.value));
  const byId = computed(() => new Map(cache.all.value.map((player) => [player.id, player])));
  const rows = computed(() => cache.all.value.filter(({ id, deleted }) => !deleted && identified.value(id) === id));
  const find = (id: string): Player | undefined => byId.value.get(identified.value(id));
  const put = (player: Player): void => cache.save(editPlayer(cache.all.peek(), player, stamper));
  const create = (name: string): Player => newPlayer(name, rows.peek(), now());

  function named(name: string): Player | undefined {
    const key = nameKey(name);
    return rows.value.find((player) => nameKey(player.name) === key);
  }

  return {
    rows,
    ready: cache.ready,
    identify: identified,
    find,
    named,
    everNamed(name) {
      const alias = cache.all.value.find((row) => !row.deleted && nameKey(row.name) === nameKey(name));
      return named(name) ?? (alias && find(alias.id));
    },
    create,
    put,
    remove(id) {
      const player = find(id);
      if (player) put({ ...player, deleted: true });
    },
    enrol(name) {
      const known = named(name);
      const player = { ...(known ?? create(name)), archived: false };
      if (!known || known.archived) put(player);
      return player;
    },
  };
}
