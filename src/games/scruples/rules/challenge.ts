import { applyBallotEvent, type CastVote, openBallot, type Vote } from '../../../engine/ballot';
import { ALLOWED, type Checked, refuseFinally } from '../../../engine/result';
import { present, type Seat } from '../../../engine/table';
import type { EventNamed } from './events';
import type { Reason } from './reasons';
import { BETWEEN_TURNS, isChallenge, isSpeech, type ScruplesState, type Stage } from './state';
import { handsAfter, type Parties, settleChallenge, type VoteTotals, verdictOf } from './verdict';

/** The ballot asks whether the defendant told the truth. */
export const HALO = 'yes' satisfies Vote;
export const PITCHFORK = 'no' satisfies Vote;

export function votersOf({ table, options }: ScruplesState, { challenger, defendant }: Parties): Seat[] {
  return present(table).filter((seat) => options.voters === 'everyone' || (seat !== challenger && seat !== defendant));
}

export function settlementOf(count: Parties & VoteTotals): EventNamed<'challenge-settled'> {
  const { challenger, defendant, halos, pitchforks } = count;
  return { type: 'challenge-settled', challenger, defendant, halos, pitchforks };
}

export function checkSettlement(state: ScruplesState, event: EventNamed<'challenge-settled'>): Checked<Reason> {
  const { stage, hands } = state;
  if (stage.name !== 'count' || stage.challenger !== event.challenger || stage.defendant !== event.defendant) {
    return refuseFinally('out-of-order');
  }
  const settled = settleChallenge(
    { ...event, hands },
    Math.max(present(state.table).length, stage.halos + stage.pitchforks),
  );
  // If the players overruled 'last-card' to start this challenge, they are not asked about it again.
  return settled.ok || settled.reason === 'last-card' ? ALLOWED : settled;
}

export function applySettlement(state: ScruplesState, event: EventNamed<'challenge-settled'>): ScruplesState {
  const { facts, hands } = state;
  const winner = verdictOf(event)?.winner ?? null;
  return {
    ...state,
    hands: state.handsKnown ? handsAfter({ ...event, hands }) : hands,
    stage: BETWEEN_TURNS,
    facts: { ...facts, challenges: [...facts.challenges, [event.challenger, event.defendant, winner]] },
  };
}

type SpeechOrVoteEvent = EventNamed<
  | 'clock-set'
  | 'defence-opened'
  | 'vote-opened'
  | 'ballot-chosen'
  | 'vote-cast'
  | 'voter-excused'
  | 'votes-revealed'
  | 'chips-counted'
>;

/** The speeches and the vote change nothing but the stage. */
export function stageAfter(state: ScruplesState, event: SpeechOrVoteEvent): Stage {
  const { stage } = state;
  if (!isChallenge(stage)) return stage;
  const parties = { challenger: stage.challenger, defendant: stage.defendant };
  switch (event.type) {
    case 'clock-set':
      return isSpeech(stage) ? { ...stage, clock: event.clock } : stage;
    case 'defence-opened':
      return { name: 'defence', ...parties, clock: event.clock };
    case 'vote-opened':
      return { name: 'vote', ...parties, ballot: openBallot(votersOf(state, stage)), byBallot: false };
    case 'ballot-chosen':
      return stage.name === 'vote' ? { ...stage, byBallot: true } : stage;
    case 'vote-cast':
    case 'voter-excused':
      return stage.name === 'vote' ? { ...stage, ballot: applyBallotEvent(stage.ballot, event) } : stage;
    case 'votes-revealed': {
      const sides = { halos: seatsVoting(event.votes, HALO), pitchforks: seatsVoting(event.votes, PITCHFORK) };
      const voters = event.votes.map(({ seat }) => seat);
      return {
        name: 'count',
        ...parties,
        halos: sides.halos.length,
        pitchforks: sides.pitchforks.length,
        voters,
        sides,
      };
    }
    case 'chips-counted': {
      const { halos, pitchforks } = event;
      return { name: 'count', ...parties, halos, pitchforks, voters: countedVoters(state), sides: null };
    }
  }
}

/** The voters in the current vote, without those who are away. */
export function countedVoters({ stage }: ScruplesState): readonly Seat[] {
  if (stage.name === 'vote') return stage.ballot.voters;
  return stage.name === 'count' ? stage.voters : [];
}

function seatsVoting(votes: readonly CastVote[], side: Vote): Seat[] {
  return votes.filter(({ vote }) => vote === side).map(({ seat }) => seat);
}
