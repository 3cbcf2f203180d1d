import { useEffect } from 'preact/hooks';
import * as v from 'valibot';
import { nameKey } from '../../../engine/text';
import type { Playable } from '../../../game-kit/match-props';
import type { MemoKey } from '../../../storage/memos';
import { useStore } from '../../../ui/services';
import { InventedName } from '../rules/events';
import type { Scrummy } from '../rules/referee';

const MOST_NAMES = 60;

/** The names that judges have accepted on this phone, the latest first. */
export const INVENTED_NAMES: MemoKey<string[]> = {
  id: 'scrummy:invented-names',
  schema: v.array(InventedName),
  fallback: [],
};

/** Keeps a name at the moment when the judges accept it. */
export function useInventedNames({ state, lastStep }: Playable<Scrummy>): void {
  const { memos } = useStore();
  const play = lastStep ? state.plays.at(-1) : undefined;
  const meld = play?.type === 'melded' ? play.meld : null;
  const name = meld?.pattern === 'invented' ? meld.name : '';
  useEffect(() => {
    if (!name) return;
    const others = memos.get(INVENTED_NAMES).filter((other) => nameKey(other) !== nameKey(name));
    memos.set(INVENTED_NAMES, [name, ...others].slice(0, MOST_NAMES));
  }, [name]);
}
