import { t } from '@lingui/core/macro';
import type { Signal } from '@preact/signals';
import type { ComponentChildren, CSSProperties } from 'preact';
import { clamp } from '../../engine/lists';

interface ExplorerProps {
  readonly label: string;
  readonly class: string;
  readonly style?: CSSProperties;
  readonly count: number;
  readonly picked: Signal<number | null>;
  /** How far the arrow keys move. By default right and down move on by one. */
  readonly strides?: { readonly across: number; readonly down: number };
  /** Which item lies at this share of the width. Without it, the touched element's `data-item` tells. */
  itemAt?(share: number): number;
  describe(item: number): string;
  readonly children: ComponentChildren;
}

/** Makes a chart one control, whose items are picked by finger, mouse or arrow keys and read out. */
export function Explorer(props: ExplorerProps): ComponentChildren {
  const { label, count, picked, strides = { across: 1, down: 1 }, itemAt, describe, children } = props;
  const last = count - 1;
  const current = Math.min(picked.value ?? (itemAt ? last : 0), last);

  function pick(item: number): void {
    if (count > 0 && Number.isFinite(item)) picked.value = clamp(item, 0, last);
  }

  function touch({ target, clientX }: MouseEvent, chart: HTMLElement): void {
    const { left, width } = chart.getBoundingClientRect();
    const marked = target instanceof Element ? target.closest('[data-item]')?.getAttribute('data-item') : null;
    pick(itemAt ? itemAt((clientX - left) / width) : Number(marked ?? Number.NaN));
  }

  function press(event: KeyboardEvent): void {
    const page = Math.ceil(count / 10);
    const moves: Record<string, number | undefined> = {
      ArrowRight: strides.across,
      ArrowLeft: -strides.across,
      ArrowDown: strides.down,
      ArrowUp: -strides.down,
      PageDown: page,
      PageUp: -page,
      End: count,
      Home: -count,
    };
    const move = moves[event.key];
    if (move === undefined) return;
    event.preventDefault();
    pick(current + move);
  }

  return (
    <div
      class={`chart-explorer ${props.class}`}
      style={props.style}
      role="slider"
      tabIndex={0}
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={Math.max(0, last)}
      aria-valuenow={Math.max(0, current)}
      aria-valuetext={count > 0 ? describe(current) : t`Nothing yet`}
      onClick={(event) => touch(event, event.currentTarget)}
      onPointerMove={(event) => itemAt && event.buttons > 0 && touch(event, event.currentTarget)}
      onKeyDown={press}
    >
      {children}
    </div>
  );
}
