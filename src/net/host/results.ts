import { computed, type ReadonlySignal } from '@preact/signals';
import { fitsItsLog } from '../../records/edited-match';
import { historyOf } from '../../records/history';
import type { ResultRecord } from '../../records/schemas';
import { followHistory } from '../../storage/history';
import { followMatches } from '../../storage/queries';
import type { Store } from '../../storage/store';
import { LIMITS } from '../protocol/limits';
import { digest128 } from '../protocol/recognition';
import type { Ending, Results } from '../protocol/room-state';

/** Leaves room for the rest of the message. */
const LONGEST_ENDINGS = LIMITS.hostMessageLength - 1000;

/** The result with names instead of this phone's player ids, and without its owner's note. */
export function sentResultOf(result: ResultRecord, names: readonly (string | undefined)[]): Ending['result'] {
  const { id, game, title, lowestWins, night, at, minutes, status, digital, starter, forfeit, logLength } = result;
  const { kind, categories } = result;
  const seats = result.seats.map(({ bot, score, place, winner, team, categoryScores }, seat) => {
    return { player: null, name: names[seat], bot, score, place, winner, team, categoryScores };
  });
  return {
    id,
    game,
    title,
    lowestWins,
    night,
    at,
    minutes,
    status,
    digital,
    kind,
    categories,
    seats,
    starter,
    forfeit,
    logLength,
  };
}

/**
 * The results of these matches, and of the others that the group played in the app on `night`, as History shows them.
 * They are as many of the latest as fit one message.
 */
export function followResults(
  store: Store,
  ids: readonly string[],
  night: string | null,
): ReadonlySignal<Results | null> {
  const { players } = store;
  const history = night === null ? null : followHistory(store, night);
  const idsText = computed(() => {
    const played = history?.value?.results.filter(({ logLength }) => logLength !== undefined) ?? [];
    return JSON.stringify([...new Set([...ids, ...played.map(({ id }) => id)])]);
  });
  const stored = computed(() => followMatches(store, JSON.parse(idsText.value)));
  return computed(() => {
    const matches = stored.value.value;
    if (!matches) return null;
    const endings = historyOf(matches, players.identify.value).map((result): Ending => {
      const match = matches.find(({ id }) => id === result.id);
      const names = result.seats.map(({ player, name }) => (player === null ? name : players.find(player)?.name));
      return { result: sentResultOf(result, names), facts: (match && fitsItsLog(match) && match.facts?.facts) || null };
    });
    while (JSON.stringify(endings).length > LONGEST_ENDINGS) endings.shift();
    return { type: 'results', version: digest128(JSON.stringify(endings)), endings };
  });
}
