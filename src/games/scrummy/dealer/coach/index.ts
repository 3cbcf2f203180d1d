import type { SeatMove } from '../../../../engine/action';
import type { Advice, Coach, Verdict } from '../../../../engine/coach';
import { winnersOf } from '../../../../engine/places';
import { othersFrom } from '../../../../engine/table';
import { highestCard } from '../../rules/cards';
import { findMelds } from '../../rules/melds';
import { outcome } from '../../rules/outcome';
import type { Scrummy } from '../../rules/referee';
import { scores } from '../../rules/state';
import { bestDiscard } from '../bots/evaluation';
import { bestPlay, drawWorths, expertMove, type Reading, read, type Sight } from '../bots/expert';
import { triosByRoll } from '../bots/hand-potential';
import { worthAfterLayOff, worthAfterMeld } from '../bots/search';
import type { ScrummyDeck, ScrummyEntry } from '../contract';
import { type Card, numberOf } from '../deck';
import { handOf } from '../hidden';
import { memoryOf } from '../memory';
import type { Move } from '../schemas';
import { choiceOf, losesMatch } from './choices';
import { chanceOfWinning } from './prospects';

export interface CoachView {
  /** By seat, lowest first; null where the hand is not shown. */
  readonly hands: readonly (readonly Card[] | null)[];
  readonly topDiscard: Card | null;
}

interface RatedMove {
  readonly move: Move;
  readonly worth: number;
}

function advise(sight: Sight): Advice<ScrummyDeck> | null {
  const move = expertMove(sight);
  const choice = choiceOf(read(sight), sight, move);
  return choice && { choice, moves: [move] };
}

/** The worth of a turn that begins with this move and goes on as well as it can. */
function worthOf({ context, turn, roll }: Reading, move: Move): number | null {
  if (move.type === 'discard') return bestDiscard(context, turn, [numberOf(move.card)]).worth;
  if (move.type === 'meld') {
    const meld = findMelds(roll, move.cards.map(numberOf)).find(({ pattern }) => pattern === move.pattern);
    return meld ? worthAfterMeld(context, turn, meld, move.to) : null;
  }
  if (move.type !== 'lay-off') return null;
  const open = turn.openMelds.find(({ id }) => id === move.id);
  return open ? worthAfterLayOff(context, turn, open, move.cards.map(numberOf)) : null;
}

/** The worth of a move, and the best other move: one that was better, or else the best of another kind. */
function compare(reading: Reading, sight: Sight, move: Move): { worth: number; other: RatedMove } | null {
  const { topDiscard } = sight.view;
  if (move.type === 'draw' || move.type === 'take') {
    if (topDiscard === null) return null;
    const worths = drawWorths(reading, numberOf(topDiscard));
    const type = move.type === 'draw' ? 'take' : 'draw';
    return { worth: worths[move.type], other: { move: { type }, worth: worths[type] } };
  }
  const worth = worthOf(reading, move);
  if (worth === null) return null;
  const best = bestPlay(reading, sight);
  if (best.worth > worth) return { worth, other: best };
  const [other] = sight.moves
    .filter((each) => each.type === 'discard')
    .filter(({ card }) => move.type !== 'discard' || numberOf(card) !== numberOf(move.card))
    .map((each) => ({ move: each, worth: worthOf(reading, each) ?? 0 }))
    .sort((one, another) => another.worth - one.worth);
  return other ? { worth, other } : null;
}

function judge(sight: Sight, move: Move): Verdict<ScrummyDeck> | null {
  const reading = read(sight);
  const compared = compare(reading, sight, move);
  if (!compared) return null;
  const [played, other] = [move, compared.other.move].map((each) => choiceOf(reading, sight, each));
  if (!played || !other) return null;
  const cost = compared.other.worth - compared.worth;
  // The expert's worths are rough, and losing cannot cost more than the chance of winning that there was.
  return { played, other, cost: losesMatch(played) ? Math.min(cost, played.before.winning) : cost };
}

/** The chance of winning. */
function standing({ memory: { state, seat } }: Sight): number {
  const places = outcome(state)?.places;
  if (places) return winnersOf(places).includes(seat) ? 1 / winnersOf(places).length : 0;
  return chanceOfWinning({ options: state.options, me: seat, rivals: othersFrom(state.table, seat) }, scores(state));
}

function moveIn({ seen, event }: ScrummyEntry): SeatMove<ScrummyDeck> | null {
  switch (seen?.type) {
    case 'drew':
      return { seat: seen.seat, move: { type: 'draw' } };
    case 'took':
      return { seat: seen.seat, move: { type: 'take' } };
    case 'discarded':
      return { seat: seen.seat, move: { type: 'discard', card: seen.card } };
    case 'showed': {
      const { seat, cards } = seen;
      const play = event?.type === 'proposed' ? event.play : event;
      if (play?.type === 'laid-off') return { seat, move: { type: 'lay-off', id: play.id, cards } };
      if (play?.type !== 'melded' || play.meld.pattern === 'invented') return null;
      return { seat, move: { type: 'meld', to: play.to, pattern: play.meld.pattern, cards } };
    }
    default:
      return null;
  }
}

export const coach: Coach<Scrummy, ScrummyDeck> = {
  hasHintsRule: ({ options }) => options.hints,
  *warmUp({ options: { deck } }) {
    for (let roll = 1; roll <= highestCard(deck); roll++) {
      triosByRoll(deck)(roll);
      yield;
    }
  },
  memory: memoryOf,
  view: ({ hidden }, seat, open) => ({
    hands: hidden.hands.map((_, owner) =>
      owner === seat || open.includes(owner) ? handOf(hidden, owner).toSorted((one, other) => one - other) : null,
    ),
    topDiscard: hidden.discards.at(-1) ?? null,
  }),
  advise,
  standing,
  grading: { moveIn, judge, smallestCost: 0.005 },
};
