import { t } from '@lingui/core/macro';
import { RotateCcw, RotateCw } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Seat } from '../../engine/table';
import { Button, IconButton } from '../../ui/Button';
import { type Chair, chairsOf, moved, nearestSpot, type Rearranged, turned } from '../../ui/flat/arrangement';
import { Ring } from '../../ui/flat/Ring';
import { SIDES, type Side } from '../../ui/flat/side';
import { useBack } from '../../ui/navigation';
import { ScreenTitle } from '../../ui/Screen';
import { dotted } from '../../ui/words';
import type { Seating } from '../match-props';
import { ChairTile } from './ChairTile';
import './arrange-chairs.css';

/** A finger that moves less than this, in pixels, has tapped and not dragged. */
const DRAG_FROM = 12;

interface ArrangeChairsProps {
  readonly seating: Pick<Seating, 'person' | 'name'>;
  readonly start: Rearranged<Seat>;
  /** Back counts as Done, so that nothing is lost. */
  readonly onDone: (result: Rearranged<Seat>) => void;
}

interface Drag {
  readonly seat: Seat;
  readonly from: { readonly x: number; readonly y: number };
  readonly x: number;
  readonly y: number;
}

/** Matches the chairs on screen to the real table: by dragging, by turning everyone, or by picking a name and a side. */
export function ArrangeChairs({ seating, start, onDone }: ArrangeChairsProps): JSX.Element {
  const [table, setTable] = useState(start);
  const [picked, setPicked] = useState<Seat | null>(null);
  const [drag, setDrag] = useState<Drag | null>(null);
  const { order, arrangement } = table;
  const sideNames: Record<Side, string> = { near: t`Bottom`, left: t`Left side`, far: t`Top`, right: t`Right side` };
  useBack(() => onDone(table));

  function move(seat: Seat, side: Side, along: number): void {
    setTable(moved(order, arrangement, seat, side, along));
    setPicked(null);
  }

  function follow(event: PointerEvent, element: Element): void {
    if (!drag) return;
    const [x, y] = [event.clientX - drag.from.x, event.clientY - drag.from.y];
    if (!element.hasPointerCapture(event.pointerId) && Math.hypot(x, y) < DRAG_FROM) return;
    element.setPointerCapture(event.pointerId);
    setDrag({ ...drag, x, y });
  }

  function drop(event: PointerEvent, element: Element): void {
    const ring = element.closest('.ring')?.getBoundingClientRect();
    setDrag(null);
    if (!drag || !ring || !element.hasPointerCapture(event.pointerId)) return;
    const [x, y] = [(event.clientX - ring.x) / ring.width, (event.clientY - ring.y) / ring.height];
    const { side, along } = nearestSpot(x, y, ring.width / ring.height);
    move(drag.seat, side, along);
  }

  function inChair({ who, side }: Chair<Seat>): JSX.Element {
    return (
      <div
        class="arrange-chair"
        style={drag?.seat === who ? { translate: `${drag.x}px ${drag.y}px`, zIndex: 1 } : undefined}
        onPointerDown={({ clientX: x, clientY: y }) => setDrag({ seat: who, from: { x, y }, x: 0, y: 0 })}
        onPointerMove={(event) => follow(event, event.currentTarget)}
        onPointerUp={(event) => drop(event, event.currentTarget)}
        onPointerCancel={() => setDrag(null)}
      >
        <ChairTile
          person={seating.person(who)}
          side={side}
          label={dotted(seating.name(who), sideNames[side])}
          selected={picked === who}
          onClick={() => setPicked(picked === who ? null : who)}
        />
      </div>
    );
  }

  const turn = (by: 1 | -1) => (): void => setTable({ order, arrangement: turned(arrangement, by) });
  return (
    <div class="page">
      <Ring label={t`Chairs`} chairs={chairsOf(order, arrangement)} inChair={inChair}>
        <div class="arrange-centre stack">
          <ScreenTitle title={t`Who sits where?`} />
          {picked === null ? (
            <>
              <p class="small quiet">{t`Drag each name to where that player sits. Play goes clockwise.`}</p>
              <div class="row">
                <IconButton
                  kind="key"
                  repeat
                  Icon={RotateCcw}
                  label={t`Turn everyone anticlockwise`}
                  onClick={turn(-1)}
                />
                <IconButton kind="key" repeat Icon={RotateCw} label={t`Turn everyone clockwise`} onClick={turn(1)} />
              </div>
            </>
          ) : (
            <>
              <p class="small quiet">{t`Where does ${{ player: seating.name(picked) }} sit?`}</p>
              <div class="arrange-sides">
                {SIDES.map((side) => (
                  <Button key={side} onClick={() => move(picked, side, 1)}>
                    {sideNames[side]}
                  </Button>
                ))}
              </div>
            </>
          )}
          <Button kind="primary" onClick={() => onDone(table)}>
            {t`Done`}
          </Button>
        </div>
      </Ring>
    </div>
  );
}
