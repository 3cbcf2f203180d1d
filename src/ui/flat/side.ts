import { createContext } from 'preact';
import { useContext } from 'preact/hooks';

/** The edges of a phone that lies flat, clockwise from above. `near` is the bottom edge, from which it reads upright. */
export const SIDES = ['near', 'left', 'far', 'right'] as const;

export type Side = (typeof SIDES)[number];

/** Which side the screens and dialogs below face. Null where the phone is held by one person. */
export const FacingContext = createContext<Side | null>(null);

export function useFacing(): Side | null {
  return useContext(FacingContext);
}
