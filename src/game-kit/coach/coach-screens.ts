import type { ComponentChildren } from 'preact';
import type { Verdict } from '../../engine/coach';
import type { DeckTypes } from '../../engine/dealer';
import type { GameTypes } from '../../engine/referee';
import type { Seat } from '../../engine/table';
import type { Names, Onlooker } from '../match-props';

export interface CoachViewProps<G extends GameTypes = GameTypes, D extends DeckTypes = DeckTypes> {
  readonly match: Onlooker<G>;
  /** Who is being coached. */
  readonly seat: Seat;
  readonly view: D['coachView'];
}

export interface PositionProps<G extends GameTypes = GameTypes, D extends DeckTypes = DeckTypes>
  extends CoachViewProps<G, D> {
  /** The choices that are compared. The first is the better, and its cards are marked. */
  readonly choices: readonly D['choice'][];
}

/** Words and pictures for what a game's coach says, in a hint and in a review. */
export interface CoachScreens<G extends GameTypes = GameTypes, D extends DeckTypes = DeckTypes> {
  /** A choice as an instruction: "Let it stand". */
  title(choice: D['choice'], name: Names): string;
  /** Whole sentences that give its figures. Empty ones are left out. */
  reasons(choice: D['choice'], name: Names): readonly ComponentChildren[];
  /** The cards that a decision is about. */
  Position(props: PositionProps<G, D>): ComponentChildren;
  /** Everyone's cards, for stepping through a match. */
  WholeTable(props: CoachViewProps<G, D>): ComponentChildren;
  /** "That challenge cost about 6 points". Every game whose moves are graded gives it. */
  verdictTitle?(verdict: Verdict<D>): string;
  /** One of the coach's standings: "about 4 points ahead". */
  standingText(value: number): string;
}
