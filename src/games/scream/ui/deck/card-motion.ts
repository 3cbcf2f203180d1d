import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { prefersReducedMotion } from '../../../../platform/settings';
import { type Flight, useFlights } from '../../../../ui/flights';
import { useServices } from '../../../../ui/services';
import { cardsIn, type View } from '../../dealer/view';

type Point = readonly [x: number, y: number];

/** Where a card is drawn, which row or pile contains it, and where that container is drawn. */
interface CardPosition {
  readonly point: Point;
  readonly container: string | undefined;
  readonly containerPoint: Point;
}

/** Where the cards were at the last render. It holds nothing secret. */
interface Layout {
  readonly step: number | undefined;
  readonly positions: ReadonlyMap<string | undefined, CardPosition>;
  readonly rows: readonly (Omit<Flight, 'to'> & { readonly id: number })[];
  readonly discards: number;
}

function emptyLayout(): Layout {
  return { step: undefined, positions: new Map(), rows: [], discards: 0 };
}

const SLIDE_MS = 380;
const DEAL_STAGGER_MS = 22;

/** Offsets ignore transforms, so a card in motion is measured where it will stop. */
function pointOf(element: Element | null, cardTable: HTMLElement): Point {
  if (!(element instanceof HTMLElement) || element === cardTable) return [0, 0];
  const [x, y] = pointOf(element.offsetParent, cardTable);
  return [x + element.offsetLeft, y + element.offsetTop];
}

function cardPositionOf(card: HTMLElement, cardTable: HTMLElement): CardPosition {
  return {
    point: pointOf(card, cardTable),
    container: card.parentElement?.dataset.place,
    containerPoint: pointOf(card.parentElement, cardTable),
  };
}

function minus([x, y]: Point, [byX, byY]: Point): Point {
  return [x - byX, y - byY];
}

/** From where a card is to where it was. A whole row shifts when the phone is passed on, and that is left out. */
function offsetToOldPosition(before: CardPosition, now: CardPosition): Point {
  const offset = minus(before.point, now.point);
  return now.container && before.container === now.container
    ? minus(offset, minus(before.containerPoint, now.containerPoint))
    : offset;
}

/** Cards that went from a campsite to somewhere under the discards, where they are no longer drawn. */
function flightsUnderDiscards(before: Layout, view: View): Flight[] {
  if (view.discards.count <= before.discards) return [];
  const drawn = cardsIn(view);
  return before.rows
    .filter((card) => !drawn.some(({ id }) => id === card.id))
    .map(({ from, face }) => ({ from, to: 'discards', face }));
}

/** It passes over the other cards. A z-index among the keyframes would make the browser restyle it in every frame. */
function slideFrom(card: HTMLElement, translate: string, delay: number): void {
  card.style.zIndex = '5';
  const slide = card.animate(
    { translate: [translate, '0 0'] },
    { duration: SLIDE_MS, delay, easing: 'ease-out', fill: 'backwards' },
  );
  slide.onfinish = () => {
    if (card.getAnimations().length === 0) card.style.zIndex = '';
  };
}

/** After each new step, every card slides from its old position to its new one. Dealt cards start at the deck. */
export function useCardMotion(view: View, step: number | undefined, dealt: boolean): RefObject<HTMLDivElement | null> {
  const { cue } = useServices();
  const cardTable = useRef<HTMLDivElement>(null);
  const last = useRef(emptyLayout());
  const before = last.current;
  useFlights(step, () => (step === before.step ? [] : flightsUnderDiscards(before, view)));
  useLayoutEffect(() => {
    const table = cardTable.current;
    if (!table) return;
    const cards = [...table.querySelectorAll<HTMLElement>('[data-card]')];
    const positions = new Map(cards.map((card) => [card.dataset.card, cardPositionOf(card, table)]));
    const deck = pointOf(table.querySelector('[data-place="deck"]'), table);
    const old = last.current;
    const rows = view.campsites.flatMap(({ seat, cards: row }) =>
      row.map(({ id, side, value }) => ({ id, from: `seat-${seat}`, face: (side === 'up' && value) || undefined })),
    );
    last.current = { step, positions, rows, discards: view.discards.count };
    if (step === undefined || step === old.step) return;
    const slides = cards.flatMap((card) => {
      const [from, to] = [old.positions, positions].map((all) => all.get(card.dataset.card));
      const [x, y] = (to && (dealt ? minus(deck, to.point) : from && offsetToOldPosition(from, to))) ?? [0, 0];
      return Math.hypot(x, y) > 12 ? [{ card, translate: `${x}px ${y}px` }] : [];
    });
    if (slides.length > 0) cue('card');
    if (prefersReducedMotion()) return;
    for (const [index, { card, translate }] of slides.entries())
      slideFrom(card, translate, dealt ? index * DEAL_STAGGER_MS : 0);
  });
  return cardTable;
}
