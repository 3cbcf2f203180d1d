import * as v from 'valibot';
import { SeatSchema } from '../../../../engine/table';
import { ValueSchema } from '../../rules/cards';
import type { OutgoingCard } from '../../rules/exchange';
import { opponentsOf, type State, seatsInRound } from '../../rules/state';

export const ClaimSchema = v.object({
  kind: v.picklist(['exchange', 'action']),
  seat: SeatSchema,
  challenger: v.nullable(SeatSchema),
  cards: v.array(v.object({ value: v.nullable(ValueSchema), faceUp: v.boolean() })),
});

export type ClaimDraft = v.InferOutput<typeof ClaimSchema>;

export function newClaim({ table }: State, kind: ClaimDraft['kind']): ClaimDraft {
  return { kind, seat: table.turn, challenger: null, cards: [] };
}

function faceDownAgain(cards: readonly OutgoingCard[]): OutgoingCard[] {
  return cards.map((card) => (card.faceUp ? card : { value: null, faceUp: false }));
}

export function withoutChallenger(draft: ClaimDraft): ClaimDraft {
  return { ...draft, challenger: null, cards: faceDownAgain(draft.cards) };
}

/** What has been typed, for those who are at the table now. A claim leaves with its claimant. */
export function claimSoFar(state: State, draft: ClaimDraft | null): ClaimDraft | null {
  if (!draft || !seatsInRound(state).includes(draft.seat)) return null;
  const { seat, challenger } = draft;
  return challenger === null || opponentsOf(state, seat).includes(challenger) ? draft : withoutChallenger(draft);
}
