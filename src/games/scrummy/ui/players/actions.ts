import type { TableMeld } from '../../rules/state';

/** What tapping a player or a meld does. */
export interface TapAction {
  /** Highlighted, as where the next tap is expected. */
  readonly lit?: boolean;
  /** In place of the usual spoken name. */
  readonly label?: string;
  /** Beside a player: "+15". */
  readonly badge?: string;
  run(): void;
}

/** Cards that one tap lays off on a meld. */
export interface LayOffOffer {
  readonly cards: readonly number[];
  run(): void;
}

/** What can be done with the melds on the table. */
export interface MeldActions {
  readonly meldAction?: (laid: TableMeld) => TapAction | null;
  readonly offers?: (laid: TableMeld) => readonly LayOffOffer[];
  /** Does not say which cards each meld takes. */
  readonly hideFits?: boolean;
}
