import type { CharacterId } from '../../../../engine/characters';
import { leftOf, type Seat } from '../../../../engine/table';
import { type State, scores } from '../../rules/state';

/** How a casual bot chooses among its plays. */
interface Style {
  /** How much it wants this seat to get the points. Under 1,000, so that more points always come first. */
  grudge(seat: Seat): number;
  /** It keeps a meld of fewer points in hand. */
  readonly smallestMeld: number;
}

const HOARDERS_SMALLEST_MELD = 25;

export function styleOf(state: State, character: CharacterId | undefined): Style {
  const { table, plays } = state;
  const points = (seat: Seat): number => scores(state)[seat] ?? 0;
  const usual = { grudge: (seat: Seat) => -points(seat), smallestMeld: 0 };
  const against = (victim: Seat | undefined): Style => ({
    ...usual,
    grudge: (seat) => (seat === victim ? 1 : usual.grudge(seat)),
  });
  switch (character) {
    case 'wick':
      return { ...usual, grudge: points };
    case 'juniper':
      return against(plays.findLast(({ to }) => to === table.turn)?.seat);
    case 'bram':
      return { ...usual, smallestMeld: HOARDERS_SMALLEST_MELD };
    case 'pip':
      return against(leftOf(table, table.turn));
    default:
      return usual;
  }
}
