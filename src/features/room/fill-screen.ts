import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';

const LEAST_ZOOM = 0.6;

/** A phone keeps its own size and scrolls. A larger screen starts with a small tablet's layout, enlarged. */
function largestZoom(): number | null {
  const shorter = Math.min(innerWidth, innerHeight);
  return shorter < 500 ? null : Math.min(innerWidth / 600, innerHeight / 480);
}

/**
 * A television is read from across the room, and nobody is there to scroll it, so the page is made as large as fits.
 * Until the window changes it only ever shrinks, which keeps the picture steady from one step to the next.
 */
export function useFillScreen(wanted: boolean): RefObject<HTMLDivElement | null> {
  const page = useRef<HTMLDivElement>(null);
  const zoom = useRef(Number.POSITIVE_INFINITY);

  function fit(): void {
    const largest = wanted ? largestZoom() : null;
    const element = page.current;
    const body = element?.querySelector('.screen-body');
    if (!element || !body) return;
    zoom.current = largest === null ? 1 : Math.min(zoom.current, largest);
    element.style.zoom = String(zoom.current);
    while (largest !== null && zoom.current > LEAST_ZOOM && body.scrollHeight > body.clientHeight + 1) {
      zoom.current *= 0.95;
      element.style.zoom = String(zoom.current);
    }
  }

  useLayoutEffect(fit);
  useEffect(() => {
    const refit = (): void => {
      zoom.current = Number.POSITIVE_INFINITY;
      fit();
    };
    refit();
    addEventListener('resize', refit);
    return () => removeEventListener('resize', refit);
  }, [wanted]);
  return page;
}
