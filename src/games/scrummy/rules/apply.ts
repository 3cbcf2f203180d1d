import { applyBallotEvent, type CastVote, countVotes, openBallot } from '../../../engine/ballot';
import { updated } from '../../../engine/lists';
import { applyTableEvent, isPresent, isTableEvent, leftOf, type TableEvent } from '../../../engine/table';
import { isInsertion } from './check';
import type { LayOffPlay, Play, ScrummyEvent } from './events';
import { layOff } from './lay-off';
import { findTableMeld, highestScore, judgesOf, nextMeldId, type State, type TableMeld, targetReached } from './state';

const NEW_TURN = { roll: null, proposal: null, verdicts: [] } as const;

export function apply(state: State, event: ScrummyEvent): State {
  if (isTableEvent(event)) return applyAtTable(state, event);
  const { table, proposal } = state;
  switch (event.type) {
    case 'rolled':
      return { ...state, roll: event.roll, rolls: countRoll(state, event.roll) };
    case 'die-rolled':
      return { ...state, ...NEW_TURN, roll: event.roll, rolls: countRoll({ ...state, roll: null }, event.roll) };
    case 'melded':
    case 'laid-off':
      return lay(state, event);
    case 'proposed':
      return { ...state, proposal: { play: event.play, ballot: openBallot(judgesOf(table, event.play)) } };
    case 'vote-cast':
    case 'voter-excused':
      return { ...state, proposal: proposal && { ...proposal, ballot: applyBallotEvent(proposal.ballot, event) } };
    case 'votes-revealed':
      return settle(state, isAccepted(event.votes));
    case 'ruled':
      return settle(state, event.accepted);
    case 'points-added':
      return {
        ...state,
        extraPoints: updated(state.extraPoints, event.seat, (points) => points + event.points),
        scoresOnly: state.scoresOnly || table.lighter,
      };
    case 'turn-ended':
      return {
        ...state,
        ...NEW_TURN,
        table: { ...table, turn: isPresent(table, event.next) ? event.next : leftOf(table, event.seat) },
        turns: state.turns + 1,
        ending: targetReached(state) ? 'target' : null,
      };
    case 'stalled':
      return { ...state, ...NEW_TURN, turns: state.turns + 1, ending: targetReached(state) ? 'target' : event.why };
  }
}

function applyAtTable(state: State, event: TableEvent): State {
  const table = applyTableEvent(state.table, event);
  const isNewcomer = event.type === 'joined' && !state.table.order.includes(event.seat);
  if (isNewcomer) return { ...state, table, extraPoints: [...state.extraPoints, highestScore(state)] };
  if (table.stopped) return { ...state, table, proposal: null };
  return table.turn === state.table.turn ? { ...state, table } : { ...state, ...NEW_TURN, table };
}

/** A second roll in one turn corrects the first, so only the last is counted. */
function countRoll({ rolls, roll: earlier }: State, roll: number): number[] {
  return rolls.map((count, at) => count + Number(at + 1 === roll) - Number(at + 1 === earlier));
}

/** One no rejects a proposal, and so do judges who all abstain. */
export function isAccepted(votes: readonly CastVote[]): boolean {
  return countVotes(votes, 'no') === 0 && countVotes(votes, 'yes') > 0;
}

function settle(state: State, accepted: boolean): State {
  if (!state.proposal) return state;
  const { play } = state.proposal;
  const settled = { ...state, proposal: null, verdicts: [...state.verdicts, { play, accepted }] };
  if (accepted) return lay(settled, play);
  return play.type === 'melded' ? { ...settled, rejected: [...state.rejected, play] } : settled;
}

/** If its meld was corrected to another owner, a lay-off goes there too. If that was struck out, it counts on its own. */
function lay(state: State, play: Play): State {
  const { id, to: owner } = play;
  const laid = play.type === 'laid-off' ? findTableMeld(state, id) : undefined;
  if (laid && play.type === 'laid-off') {
    return {
      ...state,
      melds: state.melds.map((each) => (each === laid ? extended(laid, play) : each)),
      plays: [...state.plays, { ...play, to: laid.owner }],
    };
  }
  if (!state.table.order.includes(owner)) return state;
  const added: TableMeld =
    play.type === 'melded'
      ? { id, owner, meld: play.meld, strays: [] }
      : { id, owner, meld: { pattern: 'invented', name: '', cards: play.cards }, strays: [], meldRemoved: true };
  return { ...state, melds: [...meldsWithIdFreed(state, id), added], plays: [...state.plays, play] };
}

/** A correction can bring back a meld whose id a later one has taken. Later steps mean the later one, so it keeps the id. */
function meldsWithIdFreed(state: State, id: number): TableMeld[] {
  return state.melds.map((laid) => (laid.id === id ? { ...laid, id: nextMeldId(state) } : laid));
}

function extended(laid: TableMeld, { cards, order }: LayOffPlay): TableMeld {
  const { meld, strays } = laid;
  if (meld.pattern === 'invented') {
    const all = order && isInsertion(meld.cards, cards, order) ? order : [...meld.cards, ...cards];
    return { ...laid, meld: { ...meld, cards: all } };
  }
  const withStrays = layOff(meld, [...strays, ...cards]);
  if (withStrays.ok) return { ...laid, meld: withStrays.value, strays: [] };
  const grown = layOff(meld, cards);
  return grown.ok ? { ...laid, meld: grown.value } : { ...laid, strays: [...strays, ...cards] };
}
