import type { Seat } from '../../../../engine/table';
import { referee } from '../../rules';
import { setsFor } from '../../rules/cards';
import type { Options } from '../../rules/options';
import { type CardId, hasSeen } from '../cards';
import { alternativesToExchange } from '../legal-moves';
import { type PastClaim, type ScreamDealerState, stageOf } from '../stages';

/** What one seat has been shown, and what anyone watching closely would know. */
export interface Memory {
  readonly seat: Seat;
  /** By card; null where this seat has not seen it. */
  readonly values: readonly (number | null)[];
  /** How many copies of each value are in this round's deck. */
  readonly sets: number;
  /** Who looked at which card is public. */
  readonly seats: readonly Seat[];
  readonly seenBy: readonly number[];
  readonly kept: readonly CardId[];
  readonly pastClaims: readonly PastClaim[];
  readonly totals: readonly (number | null)[];
  readonly screamer: Seat | null;
  readonly stakes: Options['actionStakes'];
  /** What it may do with the card that it has drawn, besides exchanging it. They stand even while cards are picked. */
  readonly alternatives: readonly ('discard' | 'act')[];
}

export function memoryOf(deal: ScreamDealerState, seat: Seat): Memory {
  const { state, hidden } = deal;
  const stage = stageOf(deal);
  const holdsNewCard = stage.kind === 'choose' && stage.purpose === 'exchange' && stage.seat === seat;
  const { cards, kept, pastClaims } = hidden;
  return {
    seat,
    values: cards.values.map((value, card) => (hasSeen(cards, seat, card) ? value : null)),
    sets: setsFor(cards.seats.length, state.options.sets),
    seats: cards.seats,
    seenBy: cards.seenBy,
    kept,
    pastClaims,
    totals: referee.scores(state),
    screamer: state.round.screamer,
    stakes: state.options.actionStakes,
    alternatives: holdsNewCard ? alternativesToExchange(deal, seat) : [],
  };
}
