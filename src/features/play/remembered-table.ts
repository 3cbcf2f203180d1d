import { useEffect, useRef } from 'preact/hooks';
import { present } from '../../engine/table';
import { LAST_LINEUP, lastChoices } from '../../match/last-time';
import { inOrderOf, playersIn } from '../../match/lineup';
import type { RunningMatch } from '../../match/running-match';
import { sameJson } from '../../records/order';
import { useStore } from '../../ui/services';

/** A change of way, of seats or of options during a match, or its undoing, is also how the next match starts. */
export function useRememberedTable(match: RunningMatch): void {
  const store = useStore();
  const { memos } = store;
  const { lighter, order } = match.position.value.state.table;
  const seatOrder = order.join();
  const before = useRef({ lighter, seatOrder });
  useEffect(() => {
    if (lighter !== before.current.lighter) {
      const memo = lastChoices(match.loaded.game.id);
      memos.set(memo, { ...memos.get(memo), lighter });
    }
    if (seatOrder !== before.current.seatOrder) {
      const { sitters } = match.record.peek();
      memos.set(
        LAST_LINEUP,
        inOrderOf(memos.get(LAST_LINEUP), playersIn(order.flatMap((seat) => sitters[seat] ?? []))),
      );
    }
    before.current = { lighter, seatOrder };
  }, [lighter, seatOrder]);

  const options = match.options.value;
  const earlierOptions = useRef(options);
  useEffect(() => {
    if (sameJson(options, earlierOptions.current)) return;
    const { sitters } = match.record.peek();
    const memo = lastChoices(match.loaded.game.id);
    const lineup = present(match.position.peek().state.table).flatMap((seat) => sitters[seat] ?? []);
    memos.set(memo, { ...memos.get(memo), options });
    match.loaded.screens.remember?.(options, lineup, store, earlierOptions.current);
    earlierOptions.current = options;
  }, [options]);
}
