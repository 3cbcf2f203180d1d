import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { cue } from '../../../../platform/cues';
import { prefersStillness } from '../../../../platform/settings';
import { type Flight, useFlights } from '../../../../ui/flights';
import type { View } from '../../dealer/view';

type Spot = readonly [x: number, y: number];

/** Where the cards last lay. It holds nothing secret. */
interface Layout {
  readonly step: number | undefined;
  readonly spots: ReadonlyMap<string | undefined, Spot>;
  readonly rows: readonly (Omit<Flight, 'to'> & { readonly id: number })[];
  readonly discards: number;
}

const BARE_TABLE: Layout = { step: undefined, spots: new Map(), rows: [], discards: 0 };

const TRAVEL_MS = 380;
const DEALING_MS = 22;

/** Offsets ignore transforms, so a card still on its way is measured where it will land. */
function spotOf(element: Element | null, felt: HTMLElement): Spot {
  if (!(element instanceof HTMLElement) || element === felt) return [0, 0];
  const [x, y] = spotOf(element.offsetParent, felt);
  return [x + element.offsetLeft, y + element.offsetTop];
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
    const spots = new Map(cards.map((card) => [card.dataset.card, spotOf(card, table)]));
    const deck = spotOf(table.querySelector('[data-place="deck"]'), table);
    const old = last.current;
    const rows = view.campsites.flatMap(({ seat, cards: row }) =>
      row.map(({ id, side, value }) => ({ id, from: `seat-${seat}`, face: (side === 'up' && value) || undefined })),
    );
    last.current = { step, spots, rows, discards: view.discards.count };
    if (step === undefined || step === old.step) return;
    const journeys = cards.flatMap((card) => {
      const from = dealt ? deck : old.spots.get(card.dataset.card);
      const to = spots.get(card.dataset.card);
      return from && to && Math.hypot(from[0] - to[0], from[1] - to[1]) > 12
        ? [{ card, translate: `${from[0] - to[0]}px ${from[1] - to[1]}px` }]
        : [];
    });
    if (journeys.length > 0) cue('card');
    if (prefersStillness()) return;
    for (const [index, { card, translate }] of journeys.entries()) {
      card.animate(
        { translate: [translate, '0 0'], zIndex: [5, 5] },
        { duration: TRAVEL_MS, delay: dealt ? index * DEALING_MS : 0, easing: 'ease-out', fill: 'backwards' },
      );
    }
  });
  return felt;
}
