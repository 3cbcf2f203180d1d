import { useEffect, useMemo, useState } from 'preact/hooks';
import * as v from 'valibot';
import type { Award } from '../../game-kit/awards';
import { nightOf } from '../../records/night';
import type { ResultRecord } from '../../records/schemas';
import { followHistory } from '../../storage/history';
import type { MemoKey } from '../../storage/memos';
import { unknownPlayer } from '../../ui/night-leaders';
import { NOBODY, type Person, peopleFrom } from '../../ui/person';
import { useStore } from '../../ui/services';
import { isolated } from '../../ui/words';
import { chooseAwards, historyAwards, loadGameAwards } from './awards';
import { type NightSoFar, nightSoFar } from './night';

export interface Tonight extends NightSoFar {
  readonly night: string;
  readonly history: readonly ResultRecord[];
  readonly awards: readonly Award[];
  /** Whether the night has had its ceremony, and no match since. */
  readonly ended: boolean;
  end(): void;
  person(player: string): Person;
  name(player: string): string;
}

/** The id of the last match before the latest ceremony. */
const ENDED_AFTER: MemoKey<string> = { id: 'night-ended-after', schema: v.string(), fallback: '' };

/** The night so far, or null until it has been read. It stays the same night while its page is open. */
export function useTonight(): Tonight | null {
  const store = useStore();
  const [night] = useState(() => nightOf(Date.now()));
  const history = useMemo(() => followHistory(store), []).value?.results;
  const soFar = useMemo(() => history && nightSoFar(history, night), [history]);
  const looksOf = (player: string) => store.players.find(player) ?? unknownPlayer();
  const name = (player: string): string => isolated(looksOf(player).name);

  const [gameAwards, setGameAwards] = useState<readonly Award[][] | null>(null);
  useEffect(() => {
    if (!soFar) return;
    let wanted = true;
    // With failing storage, or a game's code out of reach, the standings are still worth showing.
    loadGameAwards(store, soFar.counted, name)
      .catch(() => [])
      .then((awards) => wanted && setGameAwards(awards));
    return () => {
      wanted = false;
    };
  }, [soFar]);
  if (!history || !soFar || !gameAwards) return null;

  const players = soFar.winTotals.map(({ player }) => player);
  const people = peopleFrom(players.map(looksOf));
  const lastMatch = soFar.results.at(-1)?.id;
  return {
    ...soFar,
    night,
    history,
    awards: chooseAwards([historyAwards(soFar), ...gameAwards]),
    ended: store.memos.get(ENDED_AFTER) === lastMatch,
    end: () => store.memos.set(ENDED_AFTER, lastMatch ?? ''),
    person: (player) => people[players.indexOf(player)] ?? NOBODY,
    name,
  };
}
