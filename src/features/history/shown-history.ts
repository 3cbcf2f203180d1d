import { computed, type ReadonlySignal, type Signal } from '@preact/signals';
import type { ShownResult } from '../../records/history';
import type { NightRecord, Player } from '../../records/schemas';
import type { CountedMatch } from '../../records/statistics/counted-match';
import {
  countedMatches,
  type Filter,
  gamesIn,
  isListedAlone,
  matching,
  type PlayedGame,
} from '../../records/statistics/filter';
import { listedNights, type Night } from '../../records/statistics/nights';
import { type WinTotal, winTotalsOf } from '../../records/statistics/win-totals';
import type { DivergedMatch } from '../../storage/queries';
import { href } from '../../ui/navigation';
import { unknownPlayer } from '../../ui/night-leaders';
import { NOBODY, type Person, peopleFrom } from '../../ui/person';
import { isolated } from '../../ui/words';

/** What History knows before any match has been read. */
export interface HistorySetting {
  /** The sample year cannot be changed. */
  readonly sample: boolean;
  readonly tonight: string;
  readonly players: readonly Player[];
  readonly nights: readonly NightRecord[];
  /** A signal of its own, so that the statistics are not worked out again when it has been read. */
  readonly diverged?: ReadonlySignal<readonly DivergedMatch[]>;
}

/** Where a history comes from: this phone's storage, or the sample year. */
export interface HistorySource extends HistorySetting {
  /** In their order of play. */
  readonly results: readonly ShownResult[];
  /** A game's facts by match, where they are not in storage. */
  loadFacts?(game: string): Promise<ReadonlyMap<string, unknown>>;
}

/** What the filter lets through. */
interface Filtered {
  readonly filter: Filter;
  readonly game: PlayedGame | undefined;
  /** Includes the matches that the statistics leave out. */
  readonly listed: readonly ShownResult[];
  /** The nights of the listed matches, and those that have only a name or a note, in order. */
  readonly nights: readonly Night<ShownResult>[];
  readonly counted: readonly CountedMatch[];
  readonly winTotals: readonly WinTotal[];
}

/** History's names and links. The first page needs only these and an `Overview`. */
export interface HistoryFrame extends HistorySetting {
  readonly filter: Signal<Filter>;
  player(id: string): Player | undefined;
  /** Told apart from one another by colour and initials. */
  people(ids: readonly string[]): Person[];
  person(id: string): Person;
  /** Safe to put in a sentence. */
  name(id: string): string;
  /** The address of a page of this history. */
  link(...parts: readonly string[]): string;
  /** None for an id that is not in the list of players. */
  playerLink(id: string): string | undefined;
}

/** All that History's screens show. */
export interface ShownHistory extends HistoryFrame, HistorySource {
  readonly games: readonly PlayedGame[];
  readonly filtered: ReadonlySignal<Filtered>;
  /** The result with this id, or the one that counts in its place. */
  result(id: string): ShownResult | undefined;
}

export interface FrameProps {
  readonly history: HistoryFrame;
}

export interface HistoryProps {
  readonly history: ShownHistory;
}

export function historyFrame(setting: HistorySetting, filter: Signal<Filter>): HistoryFrame {
  const players = new Map(setting.players.map((player) => [player.id, player]));
  const known = (id: string): Pick<Player, 'name'> => players.get(id) ?? unknownPlayer();
  const link = (...parts: readonly string[]): string =>
    href('history', ...(setting.sample ? ['sample'] : []), ...parts);
  return {
    ...setting,
    filter,
    player: (id) => players.get(id),
    people: (ids) => peopleFrom(ids.map(known)),
    person: (id) => peopleFrom([known(id)])[0] ?? NOBODY,
    name: (id) => isolated(known(id).name),
    link,
    playerLink: (id) => (players.has(id) ? link('player', id) : undefined),
  };
}

export function shownHistory(source: HistorySource, filter: Signal<Filter>): ShownHistory {
  const frame = historyFrame(source, filter);
  const games = gamesIn(source.results);

  const filtered = computed((): Filtered => {
    // A game or a player may have been deleted since it was chosen.
    const game = games.find(({ key }) => key === filter.value.game);
    const chosen = {
      ...filter.value,
      game: game?.key ?? null,
      players: filter.value.players.filter(frame.player),
    };
    const listed = matching(source.results, chosen, source.tonight);
    const counted = countedMatches(listed, chosen);
    const nights = listedNights(
      listed,
      source.nights.filter((night) => isListedAlone(night, chosen, source.tonight)),
    );
    return { filter: chosen, game, listed, nights, counted, winTotals: winTotalsOf(counted) };
  });

  return {
    ...source,
    ...frame,
    games,
    filtered,
    result: (id) => source.results.find((result) => result.id === id || result.twins?.some((twin) => twin.id === id)),
  };
}
