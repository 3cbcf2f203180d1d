import type { ComponentChildren, JSX } from 'preact';
import type { Chair } from './arrangement';
import { SIDES } from './side';
import './ring.css';

interface RingProps<T> {
  /** Names the list of chairs for screen readers. */
  readonly label: string;
  readonly chairs: readonly Chair<T>[];
  readonly inChair: (chair: Chair<T>) => ComponentChildren;
  /** The centre. */
  readonly children: ComponentChildren;
}

/** Chairs round the edge of the screen, and a centre. To keyboards and screen readers they are a plain list. */
export function Ring<T extends number | string>({ label, chairs, inChair, children }: RingProps<T>): JSX.Element {
  const used = SIDES.map((side) => [`--${side}`, chairs.some((chair) => chair.side === side) ? 1 : 0]);
  return (
    // The table's left and right do not change with the language.
    <div class="ring" dir="ltr" style={Object.fromEntries(used)}>
      <ul class="ring-chairs" aria-label={label}>
        {chairs.map((chair) => (
          <li key={chair.who} data-side={chair.side} style={{ '--index': chair.index, '--of': chair.of }}>
            {inChair(chair)}
          </li>
        ))}
      </ul>
      <div class="ring-centre">{children}</div>
    </div>
  );
}
