import { type ComponentChildren, createContext, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Seat } from '../../engine/table';
import type { Chair } from '../../ui/flat/arrangement';
import { FacingContext, type Side } from '../../ui/flat/side';

/** Everyone's chair, leavers' too, while the phone lies flat on the table. Null while someone holds it. */
export const ChairsContext = createContext<readonly Chair<Seat>[] | null>(null);

/** Whether the match is laid out for the middle of the table. */
export function useFlat(): boolean {
  return useContext(ChairsContext) !== null;
}

/** Where a seat's player sits, or the near side for nobody. Null unless the phone lies flat. */
export function useSideOf(seat: Seat | null): Side | null {
  const chairs = useContext(ChairsContext);
  return chairs && (chairs.find(({ who }) => who === seat)?.side ?? 'near');
}

/** While the phone lies flat, every `MatchScreen` and `Dialog` below turns to this seat. Otherwise it does nothing. */
export function Facing({
  seat,
  children,
}: {
  readonly seat: Seat | null;
  readonly children: ComponentChildren;
}): JSX.Element {
  return <FacingContext.Provider value={useSideOf(seat)}>{children}</FacingContext.Provider>;
}
