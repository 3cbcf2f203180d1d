import * as v from 'valibot';
import { ALLOWED, type Checked, refuseFinally } from './result';
import { type Seat, SeatSchema } from './table';

export const VoteSchema = v.picklist(['yes', 'no', 'abstain']);

export type Vote = v.InferOutput<typeof VoteSchema>;

/** What an onlooker knows of a secret vote: who may vote and who has. */
export interface Ballot {
  readonly voters: readonly Seat[];
  readonly cast: readonly Seat[];
}

export const BALLOT_EVENTS = [
  v.object({ type: v.literal('vote-cast'), seat: SeatSchema }),
  v.object({ type: v.literal('voter-excused'), seat: SeatSchema }),
  v.object({ type: v.literal('votes-revealed'), votes: v.array(v.object({ seat: SeatSchema, vote: VoteSchema })) }),
] as const;

export type BallotEvent = v.InferOutput<(typeof BALLOT_EVENTS)[number]>;

export type CastVote = Extract<BallotEvent, { type: 'votes-revealed' }>['votes'][number];

export function isBallotEvent(event: { readonly type: string }): event is BallotEvent {
  return BALLOT_EVENTS.some((schema) => schema.entries.type.literal === event.type);
}

export function openBallot(voters: readonly Seat[]): Ballot {
  return { voters, cast: [] };
}

export function stillToVote(ballot: Ballot): Seat[] {
  return ballot.voters.filter((seat) => !ballot.cast.includes(seat));
}

export function countVotes(votes: readonly CastVote[], vote: Vote): number {
  return votes.filter((cast) => cast.vote === vote).length;
}

export function checkBallotEvent(ballot: Ballot | null, event: BallotEvent): Checked {
  if (!ballot) return refuseFinally('no-vote');
  if (event.type === 'votes-revealed') return stillToVote(ballot).length > 0 ? refuseFinally('votes-missing') : ALLOWED;
  if (!ballot.voters.includes(event.seat)) return refuseFinally('not-a-voter', { seat: event.seat });
  return ballot.cast.includes(event.seat) ? refuseFinally('already-voted', { seat: event.seat }) : ALLOWED;
}

/** Revealing does not change the ballot: each game's referee applies what the votes decide. */
export function applyBallotEvent(ballot: Ballot, event: BallotEvent): Ballot {
  switch (event.type) {
    case 'vote-cast':
      return { ...ballot, cast: [...ballot.cast, event.seat] };
    case 'voter-excused':
      return { ...ballot, voters: ballot.voters.filter((seat) => seat !== event.seat) };
    case 'votes-revealed':
      return ballot;
  }
}
