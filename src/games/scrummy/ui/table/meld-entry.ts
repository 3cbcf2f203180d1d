import { sum } from '../../../../engine/lists';
import type { Seat } from '../../../../engine/table';
import type { TableMatch } from '../../../../game-kit/match-props';
import type { Claim, MeldPlay } from '../../rules/events';
import type { Scrummy } from '../../rules/referee';
import { eventFor, nextMeldId, type State } from '../../rules/state';
import { chosenMeld } from '../meld/MeldFeedback';
import type { MeldDraft } from './draft';

/** A meld that is being typed, once its roll is known. */
export interface MeldEntry {
  readonly match: TableMatch<Scrummy>;
  readonly draft: MeldDraft;
  readonly roll: number;
  readonly edit: (change: Partial<MeldDraft>) => void;
}

/** Whether this phone may say what was rolled. A guest's may only where the table uses a real die. */
export function choosesRoll({ atTable, state }: TableMatch<Scrummy>): boolean {
  return atTable || state.options.die === 'real';
}

export function meldPlay(state: State, seat: Seat, to: Seat, roll: number, meld: Claim): MeldPlay {
  return { type: 'melded', seat, to, id: nextMeldId(state), roll, meld };
}

/** Lays the typed cards in front of a player. A check, which has no melder, only adds their points. */
export function layTyped({ match, draft: { seat, cards, pattern }, roll }: MeldEntry, to: Seat): void {
  const { state } = match;
  const meld = chosenMeld(roll, cards, pattern);
  if (seat === null) match.tap({ type: 'points-added', seat: to, points: sum(cards) });
  else if (meld) match.tap(eventFor(state, meldPlay(state, seat, to, roll, meld)));
  // Cards that make no pattern are sent as they are, so that the refusal says why and the table can overrule it.
  else match.tap(meldPlay(state, seat, to, roll, { pattern: 'invented', name: '', cards }));
}
