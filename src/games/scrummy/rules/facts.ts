import * as v from 'valibot';
import { range, sum } from '../../../engine/lists';
import { SeatSchema } from '../../../engine/table';
import { highestCard } from './cards';
import { cardsPlayed, type MeldPlay } from './events';
import type { State } from './state';

const Numbers = v.pipe(v.array(v.number()), v.readonly());

/** Stored with a match's result. Patterns are plain strings, so that old results parse if the patterns change. */
export const FactsSchema = v.object({
  /** `dealt[from][to]`: the points that one seat laid in front of another. */
  dealt: v.array(Numbers),
  /** By seat: the pattern of each meld that it laid. */
  patterns: v.array(v.array(v.string())),
  /** The meld worth most when it was laid; the earlier of equals. */
  biggest: v.nullable(
    v.object({ seat: SeatSchema, to: SeatSchema, pattern: v.string(), name: v.optional(v.string()), cards: Numbers }),
  ),
  invented: v.array(v.object({ seat: SeatSchema, name: v.string(), cards: Numbers, accepted: v.boolean() })),
  /** How often each number came up, from 1 to the highest that the deck allows. */
  rolls: Numbers,
  bigLosers: v.array(SeatSchema),
  /** Points were entered in the lighter way, so `dealt`, `patterns`, `biggest` and `invented` miss some melds or all. */
  scoresOnly: v.optional(v.literal(true)),
});

export type Facts = v.InferOutput<typeof FactsSchema>;

export function factsOf({ table, options, plays, rejected, rolls, scoresOnly }: State, bigLosers: number[]): Facts {
  const seats = range(table.order.length);
  const melds = plays.filter((play) => play.type === 'melded');
  const [biggest] = melds.toSorted((a, b) => sum(b.meld.cards) - sum(a.meld.cards));
  return {
    dealt: seats.map((from) =>
      seats.map((to) => sum(plays.filter((play) => play.seat === from && play.to === to).flatMap(cardsPlayed))),
    ),
    patterns: seats.map((seat) => melds.filter((play) => play.seat === seat).map(({ meld }) => meld.pattern)),
    biggest: biggest ? summary(biggest) : null,
    invented: [...inventions(melds, true), ...inventions(rejected, false)],
    rolls: rolls.slice(0, highestCard(options.deck)),
    bigLosers,
    ...(scoresOnly && { scoresOnly }),
  };
}

function summary({ seat, to, meld }: MeldPlay): Facts['biggest'] {
  return {
    seat,
    to,
    pattern: meld.pattern,
    cards: meld.cards,
    ...(meld.pattern === 'invented' && { name: meld.name }),
  };
}

function inventions(plays: readonly MeldPlay[], accepted: boolean): Facts['invented'] {
  return plays.flatMap(({ seat, meld }) =>
    meld.pattern === 'invented' && meld.name ? [{ seat, name: meld.name, cards: meld.cards, accepted }] : [],
  );
}
