import { useLayoutEffect } from 'preact/hooks';
import { prefersReducedMotion } from '../platform/settings';
import { useServices } from './services';
import './number-card.css';

/** A card's way between two elements, each marked `data-place="…"`. */
export interface Flight {
  readonly from: string;
  readonly to: string;
  /** What everyone may see on it; otherwise it travels face down. */
  readonly face?: number | string | undefined;
}

const WIDTH = 44;
const FLIGHT_MS = 420;
const STAGGER_MS = 90;

/** Whenever `id` becomes a new number, sends cards travelling one after another. They never block a tap. */
export function useFlights(id: number | null | undefined, flights: () => readonly Flight[]): void {
  const { cue } = useServices();
  useLayoutEffect(() => {
    if (id === null || id === undefined) return;
    // Measuring in the coming frame spares the tap a layout of its own.
    const frame = requestAnimationFrame(() => {
      const travelling = flights();
      if (travelling.length > 0) cue('card');
      launch(travelling);
    });
    return () => cancelAnimationFrame(frame);
  }, [id]);
}

function launch(flights: readonly Flight[]): void {
  if (prefersReducedMotion()) return;
  const routes = flights.map(({ from, to, face }) => ({ face, start: spot(from), end: spot(to) }));
  const stagger = Math.min(STAGGER_MS, 600 / flights.length);
  for (const [index, { face, start, end }] of routes.entries()) {
    if (!start || !end) continue;
    const card = document.createElement('span');
    card.className = `number-card flying-card${face === undefined ? ' card-back' : ''}`;
    card.ariaHidden = 'true';
    card.dataset.accent = document.querySelector<HTMLElement>('main [data-accent]')?.dataset.accent;
    card.textContent = String(face ?? '');
    card.style.setProperty('--width', `${WIDTH}px`);
    document.body.append(card);
    card.animate(
      [
        { translate: start, rotate: '-8deg', opacity: 0 },
        { opacity: 1, offset: 0.08 },
        { opacity: 1, offset: 0.92 },
        { translate: end, rotate: '4deg', opacity: 0 },
      ],
      { duration: FLIGHT_MS, delay: index * stagger, easing: 'ease-in-out', fill: 'both' },
    ).onfinish = () => card.remove();
  }
}

function spot(place: string): string | undefined {
  const box = document.querySelector(`[data-place="${CSS.escape(place)}"]`)?.getBoundingClientRect();
  return box && `${box.x + (box.width - WIDTH) / 2}px ${box.y + (box.height - WIDTH * 1.38) / 2}px`;
}
