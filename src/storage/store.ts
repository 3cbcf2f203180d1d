import type { ReadonlySignal } from '@preact/signals';
import type { Pack, Player } from '../records/schemas';
import type { CachedTable } from './cached-table';
import { superseded } from './database';
import { type Memos, memos, remembered } from './memos';
import { type OpenMatch, openMatches, openMatchesReady } from './open-matches';
import { packs } from './packs';
import { enrol, playerNamed, roster } from './players';
import { allSaved, flush, type SaveTrouble, saveTrouble } from './writer';

export interface Players extends CachedTable<Player> {
  named(name: string): Player | undefined;
  /** The player of this name, brought back from the archive or added if need be. */
  enrol(name: string): Player;
}

/** Everything that this phone keeps. `app/` makes one and hands it on. */
export interface Store {
  /** Settles once the players, packs, memos and open matches have been read, or could not be. */
  readonly ready: Promise<unknown>;
  readonly players: Players;
  readonly packs: CachedTable<Pack>;
  readonly memos: Memos;
  /** The matches still being played, the latest first. */
  readonly openMatches: ReadonlySignal<readonly OpenMatch[]>;
  readonly allSaved: ReadonlySignal<boolean>;
  /** Why writes are failing, until they have all gone through. */
  readonly saveTrouble: ReadonlySignal<SaveTrouble | null>;
  /** A newer version of the app has the database. */
  readonly superseded: ReadonlySignal<boolean>;
  /** Resolves when everything is written or a write has failed. */
  flush(): Promise<void>;
}

export function createStore(): Store {
  return {
    ready: Promise.all([roster.ready, packs.ready, memos.ready, openMatchesReady]),
    players: { ...roster, named: playerNamed, enrol },
    packs,
    memos: remembered,
    openMatches,
    allSaved,
    saveTrouble,
    superseded,
    flush,
  };
}
