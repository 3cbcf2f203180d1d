import type { Dealer, DeckTypes } from './dealer';
import { anyReferee, type GameTypes, type Referee } from './referee';
import type { SeatLimits } from './table';

/** A game as the rest of the app knows it. Its rules load on demand, to keep the first screen light. */
export interface Game<G extends GameTypes = GameTypes, D extends DeckTypes = DeckTypes> {
  readonly id: string;
  /** Its published name. The plain score sheet has none. */
  readonly name: string;
  readonly seats: SeatLimits;
  readonly lowestWins: boolean;
  loadReferee(): Promise<Referee<G>>;
  loadDealer?(): Promise<Dealer<G, D>>;
}

/** One game, as a member of the list of all games. */
export function anyGame<G extends GameTypes, D extends DeckTypes>(game: Game<G, D>): Game {
  return { ...game, loadReferee: async () => anyReferee(await game.loadReferee()) };
}
