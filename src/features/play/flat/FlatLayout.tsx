import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import type { Seat } from '../../../engine/table';
import { ArrangeChairs } from '../../../game-kit/flat/ArrangeChairs';
import { ChairsContext } from '../../../game-kit/flat/context';
import { readLocal, writeLocal } from '../../../platform/web-storage';
import {
  type Arrangement,
  ArrangementSchema,
  arrangementFor,
  chairsOf,
  type Rearranged,
} from '../../../ui/flat/arrangement';
import { useServices } from '../../../ui/services';
import type { MatchControls } from '../match-controls';

const KEY = 'tableside.chairs';

function storedArrangement(): Arrangement | null {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), ArrangementSchema), readLocal(KEY));
  return parsed.success ? parsed.output : null;
}

interface FlatLayoutProps {
  readonly controls: MatchControls;
  readonly children: ComponentChildren;
}

/** Tells a match beside real cards where everyone sits, while the phone lies flat. The phone remembers the chairs. */
export function FlatLayout({ controls, children }: FlatLayoutProps): JSX.Element {
  const { match, dialog } = controls;
  const flat = useServices().settings.optIn('flat').value === 'on' && !match.loaded.deck;
  const [stored, setStored] = useState(storedArrangement);
  const { order } = match.position.value.state.table;
  const arrangement = arrangementFor(order.length, stored, innerWidth > innerHeight);

  function arrange(result: Rearranged<Seat>): void {
    dialog.value = null;
    const sameOrder = result.order.every((seat, index) => seat === order[index]);
    if (!sameOrder && !controls.attempt({ kind: 'tap', events: [{ type: 'reseated', order: [...result.order] }] }))
      return;
    setStored(result.arrangement);
    writeLocal(KEY, JSON.stringify(result.arrangement));
  }

  if (dialog.value === 'chairs')
    return <ArrangeChairs seating={match.seating.value} start={{ order, arrangement }} onDone={arrange} />;
  return <ChairsContext.Provider value={flat ? chairsOf(order, arrangement) : null}>{children}</ChairsContext.Provider>;
}
