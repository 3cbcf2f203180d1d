import type { Seat } from '../../../../engine/table';
import type { ChairContent } from '../../../../game-kit/flat/ChairTile';
import type { Onlooker } from '../../../../game-kit/match-props';
import type { Scrummy } from '../../rules/referee';
import { scores } from '../../rules/state';
import { seatLabel } from '../wording';

/** A player's points, and how far they are on the way to the target. */
export function scoreAtChair(
  { state, name }: Onlooker<Scrummy>,
  seat: Seat,
): ChairContent & { readonly figure: number } {
  const score = scores(state)[seat] ?? 0;
  return { figure: score, share: score / state.options.target, label: seatLabel(name(seat), score) };
}
