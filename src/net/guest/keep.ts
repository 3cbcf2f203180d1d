import { finishingOrder } from '../../records/ranking';
import { splitResult } from '../../records/upgrade';
import { MatchSaver } from '../../storage/match-saver';
import type { Store } from '../../storage/store';
import type { Ending } from '../protocol/room-state';

/**
 * Adds the result to this phone's history, under its own players of the same names: in `group`, or else in the current
 * one. It has the match's own id, so the log replaces it when sync brings that. False if it is not yet stored.
 */
export async function keep(store: Store, { result, facts }: Ending, group?: string): Promise<boolean> {
  const order = finishingOrder(result, 'picked');
  const players = result.seats.map(({ name }) =>
    name ? (store.players.everNamed(name) ?? store.players.enrol(name)).id : null,
  );
  const seats = result.seats.map(({ name, ...seat }, at) => {
    const player = players[at] ?? null;
    // Of two seats with one name, the one that finished behind is kept as a guest, so that no win is lost.
    const isAhead = (other: number): boolean => ((order[other] ?? 0) - (order[at] ?? 0) || other - at) < 0;
    const isSecond = player !== null && players.some((each, other) => each === player && isAhead(other));
    return isSecond ? { ...seat, player: null, name } : { ...seat, player };
  });
  const { id, game } = result;
  const saver = new MatchSaver(store);
  const match = splitResult({ ...result, seats, sources: undefined, stamp: saver.stamp() });
  saver.save({
    ...match,
    ...(group && { edits: { ...match.edits, id, groups: [{ id: group, included: true }] } }),
    facts: { id, game, facts },
  });
  await store.flush();
  return store.saveTrouble.peek() === null;
}
