import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

/** A column with no more than this many pixels out of sight still counts as seen. */
const SLACK = 6;

/** How many of the grid's players are scrolled out of sight, before and after those that show. */
export function useHiddenColumns(frame: RefObject<HTMLElement | null>): {
  readonly before: number;
  readonly after: number;
} {
  const [before, setBefore] = useState(0);
  const [after, setAfter] = useState(0);
  // After every drawing, as a longer score widens its column.
  useLayoutEffect(() => {
    const grid = frame.current;
    if (!grid) return;
    const count = (): void => {
      const [corner, ...columns] = [...grid.querySelectorAll('thead th')].map((cell) => cell.getBoundingClientRect());
      const end = grid.getBoundingClientRect().right;
      setBefore(columns.filter(({ left }) => left < (corner?.right ?? 0) - SLACK).length);
      setAfter(columns.filter(({ right }) => right > end + SLACK).length);
    };
    const observer = new ResizeObserver(count);
    observer.observe(grid);
    grid.addEventListener('scroll', count);
    return () => {
      observer.disconnect();
      grid.removeEventListener('scroll', count);
    };
  });
  return { before, after };
}
