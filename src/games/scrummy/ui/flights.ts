import type { Seat } from '../../../engine/table';
import type { Onlooker } from '../../../game-kit/match-props';
import type { Flight } from '../../../ui/flights';
import { cardsPlayed, type Play } from '../rules/events';
import type { Scrummy } from '../rules/referee';

/** The cards that have just gone from a hand to a meld. */
export function playFlights({ lastStep, state }: Onlooker<Scrummy>, placeOf: (seat: Seat) => string): Flight[] {
  const plays = (lastStep?.events ?? []).flatMap((event): Play[] => {
    if (event.type === 'melded' || event.type === 'laid-off') return [event];
    if (event.type !== 'ruled' && event.type !== 'votes-revealed') return [];
    // No verdict is left if the accepted cards emptied the hand and so ended the turn.
    return state.verdicts.at(-1)?.accepted === false ? [] : state.plays.slice(-1);
  });
  return plays.flatMap((play) =>
    cardsPlayed(play).map((face) => ({ from: placeOf(play.seat), to: `meld-${play.id}`, face })),
  );
}
