import type { World } from './dealer';
import type { EventOf, GameTypes } from './referee';
import type { Seat } from './table';

/** What a player may enter on their own phone, beside real cards. The referee's `check` still judges every event. */
export interface OwnTurn<G extends GameTypes = GameTypes> {
  /**
   * Names what this seat may enter now, such as `turn:12`; null if nothing. It must not change with what other seats
   * enter at the same time. A tap made for one occasion never counts for another, and a half-typed one belongs to it.
   */
  occasion(state: G['state'], seat: Seat): string | null;
  /** Whether the event is this seat's to enter. It is asked only while the seat has an occasion. */
  isOwn(state: G['state'], seat: Seat, event: EventOf<G>): boolean;
  /** What the table phone plays for an event in which a player must not choose everything, such as a roll. */
  played?(state: G['state'], event: EventOf<G>, world: World): readonly EventOf<G>[];
  /** Who has yet to enter something that everyone enters at once. */
  awaited?(state: G['state']): readonly Seat[];
}
