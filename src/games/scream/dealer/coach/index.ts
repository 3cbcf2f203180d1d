import * as v from 'valibot';
import type { Advice, Coach, Verdict } from '../../../../engine/coach';
import type { Seat } from '../../../../engine/table';
import type { Scream } from '../../rules/referee';
import type { ScreamDeck } from '..';
import { type Bot, best } from '../bots/candidates';
import { botWith } from '../bots/choose';
import { estimateTable, sumOf } from '../bots/estimate';
import { expert } from '../bots/expert';
import { memoryOf } from '../bots/memory';
import { movesFor, type Play, playsFor, type Sight } from '../bots/plays';
import { ratePick } from '../bots/rate-pick';
import { type CardId, campsiteOf, cardValue, hasSeen } from '../cards';
import { isClaimTrue } from '../claims';
import { type Move, MoveSchema } from '../moves';
import { type ScreamDealerState, stageOf } from '../stages';
import { cardsIn, type View, viewWithNotes } from '../view';
import { choiceOf } from './choices';

function advise(sight: Sight): Advice<ScreamDeck> | null {
  const bot = botWith(expert, sight);
  const plays = playsFor(bot, sight.moves);
  const play = best(plays);
  const choice = play && choiceOf(bot, play, plays);
  return play && choice ? { choice, moves: movesFor(play, sight.view) } : null;
}

/** The play that a move completes. */
function playEndedBy(bot: Bot, move: Move, plays: readonly Play[]): Play | undefined {
  const { stage } = bot.view;
  if (move.type === 'place') return plays.find((play) => play.kind === 'give' && play.to === move.to);
  if (stage.kind !== 'choose' || (move.type !== 'confirm' && move.type !== 'name'))
    return plays.find(({ kind }) => kind === move.type);
  const cards = cardsIn(bot.view).filter(({ id }) => stage.picked.includes(id));
  const named = move.type === 'name' ? move.value : undefined;
  return { kind: 'pick', ...ratePick(bot, stage.purpose, cards.map(bot.estimateCard), named) };
}

function judge(sight: Sight, move: Move): Verdict<ScreamDeck> | null {
  if (['pick', 'unpick', 'trade', 'ready'].includes(move.type)) return null;
  const bot = botWith(expert, sight);
  const plays = playsFor(bot, sight.moves);
  const play = playEndedBy(bot, move, plays);
  if (!play) return null;
  const alternative =
    best(plays.filter(({ gain }) => gain > play.gain)) ??
    best(plays.filter(({ kind }) => kind !== play.kind)) ??
    best(plays.filter(({ gain }) => gain < play.gain));
  const [played, other] = [play, alternative].map((each) => each && choiceOf(bot, each, plays));
  return alternative && played && other ? { played, other, cost: alternative.gain - play.gain } : null;
}

/** The lead in points over the best rival, counting each campsite as it is expected to be. */
function standing({ view, memory }: Sight): number {
  const { own, rivals } = estimateTable(view, memory);
  const totalOf = (seat: Seat, campsite: number): number => (memory.totals[seat] ?? 0) + campsite;
  const theirs = rivals.map(({ seat, sum }) => totalOf(seat, sum));
  return theirs.length === 0 ? 0 : Math.min(...theirs) - totalOf(memory.seat, sumOf(own));
}

function view(deal: ScreamDealerState, seat: Seat, open: readonly Seat[]): View {
  const { cards } = deal.hidden;
  const shown = [
    ...open.flatMap((owner) => campsiteOf(cards, owner)),
    ...cards.held.flatMap((held) => (open.includes(held.seat) ? held.card : [])),
  ];
  return viewWithNotes(deal, seat, (card: CardId) => hasSeen(cards, seat, card) || shown.includes(card));
}

export const coach: Coach<Scream, ScreamDeck> = {
  hasHintsRule: ({ options }) => options.hints,
  memory: memoryOf,
  view,
  advise,
  standing,
  grading: {
    moveIn: ({ seen }) => (seen && v.is(MoveSchema, seen.deed) ? { seat: seen.seat, move: seen.deed } : null),
    judge,
    smallestCost: 1,
  },
  bluffer(deal) {
    const stage = stageOf(deal);
    if (stage.kind !== 'challenge') return null;
    const values = stage.claim.cards.map((card) => cardValue(deal.hidden.cards, card));
    return isClaimTrue(stage.claim, values) ? null : stage.claim.seat;
  },
};
