import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type MatchLog, stepsOf } from '../../../engine/log';
import type { Seat } from '../../../engine/table';
import { ArrangeChairs } from '../../../game-kit/flat/ArrangeChairs';
import { ChairsContext } from '../../../game-kit/flat/context';
import { currentChairs, readSeatedTables, saveSeatedTables } from '../../../game-kit/flat/remembered-chairs';
import { chairsOf, type Rearranged } from '../../../ui/flat/arrangement';
import { useMedia } from '../../../ui/media';
import { useServices } from '../../../ui/services';
import type { MatchControls } from '../match-controls';
import { CHAIRS_HINT } from './flat-hints';

interface FlatLayoutProps {
  readonly controls: MatchControls;
  readonly children: ComponentChildren;
}

/** Every clockwise order that a match has had, oldest first. */
function ordersIn(log: MatchLog): (readonly Seat[])[] {
  const orders = [log.start, ...stepsOf(log).map(({ after }) => after)].map(({ state }) => state.table.order);
  return orders.filter((order, at) => order !== orders[at - 1]);
}

/** Tells a match beside real cards where everyone sits, while the phone lies flat. The phone remembers the chairs. */
export function FlatLayout({ controls, children }: FlatLayoutProps): JSX.Element {
  const { match, dialog } = controls;
  const { settings, hints } = useServices();
  const [tables, setTables] = useState(readSeatedTables);
  const landscape = useMedia('(orientation: landscape)');
  const flat = settings.optIn('flat').value === 'on' && !match.loaded.deck;
  if (!flat) return <ChairsContext.Provider value={null}>{children}</ChairsContext.Provider>;

  const { id, sitters } = match.record.value;
  const { order } = match.position.value.state.table;
  const keysOf = (seats: readonly Seat[]): string[] => seats.map((seat) => sitters[seat]?.player ?? String(seat));
  const arrangement = currentChairs(tables, id, ordersIn(match.log.value).map(keysOf), landscape);

  function arrange(result: Rearranged<Seat>): void {
    function remember(): void {
      const latest = [{ match: id, order: keysOf(result.order), arrangement: result.arrangement }, ...tables];
      setTables(latest);
      saveSeatedTables(latest);
    }
    dialog.value = null;
    hints.dismiss(CHAIRS_HINT);
    if (result.order.join() === order.join()) remember();
    else controls.attempt({ kind: 'tap', events: [{ type: 'reseated', order: [...result.order] }] }, remember);
  }

  if (dialog.value === 'chairs')
    return <ArrangeChairs seating={match.seating.value} start={{ order, arrangement }} onDone={arrange} />;
  return <ChairsContext.Provider value={chairsOf(order, arrangement)}>{children}</ChairsContext.Provider>;
}
