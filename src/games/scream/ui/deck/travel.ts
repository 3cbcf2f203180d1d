import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { prefersReducedMotion } from '../../../../platform/settings';
import { type Flight, useFlights } from '../../../../ui/flights';
import { cue } from '../../../../ui/old-globals';
import type { View } from '../../dealer/view';

type Spot = readonly [x: number, y: number];

/** A card's spot, with the row or pile that it lies in and the spot of that. */
interface Lie {
  readonly spot: Spot;
  readonly place: Element | null;
  readonly placeSpot: Spot;
}

/** Where the cards last lay. It holds nothing secret. */
interface Layout {
  readonly step: number | undefined;
  readonly lies: ReadonlyMap<string | undefined, Lie>;
  readonly rows: readonly (Omit<Flight, 'to'> & { readonly id: number })[];
  readonly discards: number;
}

const BARE_TABLE: Layout = { step: undefined, lies: new Map(), rows: [], discards: 0 };

const TRAVEL_MS = 380;
const DEALING_MS = 22;

/** Offsets ignore transforms, so a card still on its way is measured where it will land. */
function spotOf(element: Element | null, felt: HTMLElement): Spot {
  if (!(element instanceof HTMLElement) || element === felt) return [0, 0];
  const [x, y] = spotOf(element.offsetParent, felt);
  return [x + element.offsetLeft, y + element.offsetTop];
}

function lieOf(card: HTMLElement, felt: HTMLElement): Lie {
  return { spot: spotOf(card, felt), place: card.parentElement, placeSpot: spotOf(card.parentElement, felt) };
}

function minus([x, y]: Spot, [byX, byY]: Spot): Spot {
  return [x - byX, y - byY];
}

/** The way back to where a card lay. Whole rows shift as the actions below them grow, and that is no journey. */
function wayBack(before: Lie, now: Lie): Spot {
  const way = minus(before.spot, now.spot);
  return before.place === now.place ? minus(way, minus(before.placeSpot, now.placeSpot)) : way;
}

/** Cards that went from a campsite to somewhere under the discards, where they are no longer drawn. */
function buried(before: Layout, { campsites, deck, discards, held }: View): Flight[] {
  if (discards.count <= before.discards) return [];
  const drawn = [
    ...campsites.flatMap(({ cards }) => cards),
    ...deck.top,
    ...discards.top,
    ...held.map(({ card }) => card),
  ];
  return before.rows
    .filter((card) => !drawn.some(({ id }) => id === card.id))
    .map(({ from, face }) => ({ from, to: 'discards', face }));
}

/** After each new step, every card slides from where it lay to where it lies. A new deal comes off the deck. */
export function useTravel(view: View, step: number | undefined, dealt: boolean): RefObject<HTMLDivElement | null> {
  const felt = useRef<HTMLDivElement>(null);
  const last = useRef(BARE_TABLE);
  const before = last.current;
  useFlights(step, () => (step === before.step ? [] : buried(before, view)));
  useLayoutEffect(() => {
    const table = felt.current;
    if (!table) return;
    const cards = [...table.querySelectorAll<HTMLElement>('[data-card]')];
    const lies = new Map(cards.map((card) => [card.dataset.card, lieOf(card, table)]));
    const deck = spotOf(table.querySelector('[data-place="deck"]'), table);
    const old = last.current;
    const rows = view.campsites.flatMap(({ seat, cards: row }) =>
      row.map(({ id, side, value }) => ({ id, from: `seat-${seat}`, face: (side === 'up' && value) || undefined })),
    );
    last.current = { step, lies, rows, discards: view.discards.count };
    if (step === undefined || step === old.step) return;
    const journeys = cards.flatMap((card) => {
      const [from, to] = [old.lies, lies].map((all) => all.get(card.dataset.card));
      const [x, y] = (to && (dealt ? minus(deck, to.spot) : from && wayBack(from, to))) ?? [0, 0];
      return Math.hypot(x, y) > 12 ? [{ card, translate: `${x}px ${y}px` }] : [];
    });
    if (journeys.length > 0) cue('card');
    if (prefersReducedMotion()) return;
    for (const [index, { card, translate }] of journeys.entries()) {
      card.animate(
        { translate: [translate, '0 0'], zIndex: [5, 5] },
        { duration: TRAVEL_MS, delay: dealt ? index * DEALING_MS : 0, easing: 'ease-out', fill: 'backwards' },
      );
    }
  });
  return felt;
}
