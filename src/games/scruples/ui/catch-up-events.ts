import { isPresent, present } from '../../../engine/table';
import type { ScruplesEvent } from '../rules/events';
import { hasFifth, type ScruplesState } from '../rules/state';
import type { CatchUpDraft } from './draft';

/** The events that make the state match what was entered. An empty hand ends the match, so its event comes last. */
export function catchUpEvents(state: ScruplesState, draft: CatchUpDraft): ScruplesEvent[] {
  const { table } = state;
  const seats = present(table);
  const { hands, fifths, fifthsHeld = seats, turn = table.turn, lap = state.lap } = draft;
  return [
    ...seats
      .filter((seat) => fifths.includes(seat) || fifthsHeld.includes(seat))
      .map((seat) => ({ type: 'fifth-set', seat, spent: fifths.includes(seat) }) as const)
      .filter(({ seat, spent }) => spent === hasFifth(state, seat)),
    ...(turn !== table.turn && isPresent(table, turn) ? [{ type: 'turn-handed', seat: turn } as const] : []),
    ...(state.handsKnown ? [] : [{ type: 'caught-up', lap } as const]),
    ...seats
      .map((seat) => ({ type: 'hand-set', seat, cards: hands[seat] ?? state.hands[seat] ?? 0 }) as const)
      .filter(({ seat, cards }) => cards !== state.hands[seat])
      .sort((one, other) => other.cards - one.cards),
  ];
}
