import type { ComponentChildren, JSX } from 'preact';
import type { Seat } from '../../../../engine/table';
import type { Move } from '../../dealer/moves';
import type { Match } from './CardTable';
import './prompt.css';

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

interface PromptProps {
  readonly title: string;
  readonly text: string;
  /** The buttons. */
  readonly children?: ComponentChildren;
}

/** It keeps its height throughout a turn, so that the cards above hold still. */
export function Prompt({ title, text, children }: PromptProps): JSX.Element {
  return (
    <div class="scream-prompt">
      <h2>{title}</h2>
      <p class="small quiet">{text}</p>
      {children && <div class="row">{children}</div>}
    </div>
  );
}
