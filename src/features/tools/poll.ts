import * as v from 'valibot';
import type { Ballot, Vote } from '../../engine/ballot';
import { range, updated } from '../../engine/lists';
import { type Seat, SeatSchema } from '../../engine/table';
import { type Sitter, SitterSchema } from '../../records/schemas';

/** A secret ballot outside any match. It keeps only the count, never who voted which way. */
export const PollSchema = v.object({
  sitters: v.array(SitterSchema),
  seats: v.array(v.picklist(['waiting', 'voted', 'away'])),
  count: v.object({ yes: SeatSchema, no: SeatSchema, abstain: SeatSchema }),
  revealed: v.boolean(),
});

export type Poll = v.InferOutput<typeof PollSchema>;

export function openPoll(sitters: Sitter[]): Poll {
  return { sitters, seats: sitters.map(() => 'waiting'), count: { yes: 0, no: 0, abstain: 0 }, revealed: false };
}

export function ballotOf({ seats }: Poll): Ballot {
  const all = range(seats.length);
  return { voters: all.filter((seat) => seats[seat] !== 'away'), cast: all.filter((seat) => seats[seat] === 'voted') };
}

export function withVote(poll: Poll, seat: Seat, vote: Vote): Poll {
  if (poll.seats[seat] !== 'waiting') return poll;
  return { ...poll, seats: poll.seats.with(seat, 'voted'), count: { ...poll.count, [vote]: poll.count[vote] + 1 } };
}

export function withoutVoter(poll: Poll, seat: Seat): Poll {
  return { ...poll, seats: updated(poll.seats, seat, (status) => (status === 'waiting' ? 'away' : status)) };
}

/** The same ballot with its voters in a new clockwise order, given by their seats so far. */
export function reseated(poll: Poll, order: readonly Seat[]): Poll {
  return {
    ...poll,
    sitters: order.flatMap((seat) => poll.sitters[seat] ?? []),
    seats: order.flatMap((seat) => poll.seats[seat] ?? []),
  };
}
