import type { Seat } from '../../../../engine/table';
import type { DeckMatch } from '../../../../game-kit/match-props';
import type { ScreamDeck } from '../../dealer';
import type { Move } from '../../dealer/moves';
import type { Scream } from '../../rules/referee';

export type Match = DeckMatch<Scream, ScreamDeck>;

/** The seat that this phone can move for just now. */
export interface Mover {
  readonly seat: Seat;
  readonly moves: readonly Move[];
  can(type: Move['type']): boolean;
  play(...moves: readonly Move[]): void;
}

export function moverOf(match: Match): Mover | null {
  const offers = match.offers.filter(({ moves }) => moves.length > 0);
  const offer = offers.find(({ seat }) => seat === match.viewer) ?? offers[0];
  if (!offer) return null;
  return {
    ...offer,
    can: (type) => offer.moves.some((move) => move.type === type),
    play: (...moves) => match.move(...moves.map((move) => ({ seat: offer.seat, move }))),
  };
}

/** Whose cards lie at the bottom of the screen. On a shared phone it is whoever has it, or should take it next. */
export function ownSeatOf({ viewer, localSeats, waitingFor, view: { stage }, state }: Match): Seat | undefined {
  if (viewer !== 'table') return viewer;
  if (localSeats.length === 1) return localSeats[0];
  if (stage.kind === 'showdown') return undefined;
  const due = stage.kind === 'challenge' ? [] : waitingFor;
  return [...due, state.table.turn].find((seat) => localSeats.includes(seat));
}
