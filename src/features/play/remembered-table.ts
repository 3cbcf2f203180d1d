import { useEffect, useRef } from 'preact/hooks';
import { LAST_LINEUP, lastChoices } from '../../match/last-time';
import { inOrderOf, playersIn } from '../../match/lineup';
import type { RunningMatch } from '../../match/running-match';
import { useStore } from '../../ui/services';

/** A change of way or of seats during a match, or its undoing, is also how the next match starts. */
export function useRememberedTable(match: RunningMatch): void {
  const { memos } = useStore();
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
}
