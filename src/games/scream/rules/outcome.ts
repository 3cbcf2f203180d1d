import * as v from 'valibot';
import { range } from '../../../engine/lists';
import { placesAt } from '../../../engine/places';
import type { Outcome } from '../../../engine/referee';
import { present, type Seat } from '../../../engine/table';
import { scoreIn, scoresOf } from './round';
import { finalPlaces, rankingKeyOf } from './scoring';
import type { State } from './state';

const SeatFactsSchema = v.object({
  /** The score and the campsite's sum of each round that the seat really played. */
  scores: v.array(v.number()),
  sums: v.array(v.number()),
  screams: v.number(),
  /** Screams by a player who did have the lowest sum. */
  screamsHeld: v.number(),
  /** As the challenger. */
  challenges: v.number(),
  bluffsCaught: v.number(),
  /** As the one challenged. */
  challenged: v.number(),
  caughtBluffing: v.number(),
  /** How many of the seat's rounds were played as "Rounds only", so that their challenges are unknown. Absent if none. */
  lighterRounds: v.optional(v.number()),
});

export const FactsSchema = v.array(SeatFactsSchema);

export type SeatFacts = v.InferOutput<typeof SeatFactsSchema>;

function factsOf({ scored, challenges }: State, seat: Seat): SeatFacts {
  const played = scored.flatMap(({ campsites, screamer, lighter }) =>
    campsites
      .filter((campsite) => campsite.seat === seat)
      .map((own) => ({ ...own, lighter, screamed: screamer === seat })),
  );
  const screams = played.filter(({ screamed }) => screamed);
  const lighterRounds = played.filter(({ lighter }) => lighter).length;
  const made = challenges.filter(({ challenger }) => challenger === seat);
  const faced = challenges.filter((challenge) => challenge.seat === seat);
  return {
    scores: played.map(({ score }) => score),
    sums: played.map(({ sum }) => sum),
    screams: screams.length,
    screamsHeld: screams.filter(({ score }) => score === 0).length,
    challenges: made.length,
    bluffsCaught: made.filter(({ bluff }) => bluff).length,
    challenged: faced.length,
    caughtBluffing: faced.filter(({ bluff }) => bluff).length,
    ...(lighterRounds > 0 && { lighterRounds }),
  };
}

/** Among leavers, whoever played more rounds is ahead: totals over different numbers of rounds do not compare. */
function placesBySeat(state: State): number[] {
  const stayed = present(state.table);
  const places = finalPlaces(state.scored.map((round) => stayed.map((seat) => scoreIn(round, seat) ?? 0)));
  return placesAt(state.table, (seat) => {
    if (stayed.includes(seat)) return [places[stayed.indexOf(seat)] ?? 1];
    const scores = scoresOf(state, seat);
    return [-scores.length, ...rankingKeyOf(scores)];
  });
}

export function outcomeOf(state: State): Outcome<SeatFacts[]> | null {
  if (!state.table.stopped && state.scored.length < state.options.rounds) return null;
  return { places: placesBySeat(state), facts: range(state.table.order.length).map((seat) => factsOf(state, seat)) };
}
