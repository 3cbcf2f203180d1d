import { CHARACTER_IDS, CHARACTERS, type CharacterId } from '../engine/characters';
import { clamp } from '../engine/lists';
import type { SeatLimits } from '../engine/table';
import type { Sitter } from '../records/schemas';

export const UNNAMED: Sitter = { player: null };

const USUAL_SEATS = 4;

function isUnnamed({ player, bot }: Sitter): boolean {
  return player === null && bot === undefined;
}

/** The last lineup, made to fit a game: unnamed seats and then bots go where there are too many. Unnamed ones fill it up. */
export function fitLineup(lineup: readonly Sitter[], limits: SeatLimits, withBots: boolean): Sitter[] {
  const seats = lineup.filter(({ bot }) => withBots || !bot);
  while (seats.length > limits.max) {
    const unnamed = seats.findLastIndex(isUnnamed);
    seats.splice(unnamed >= 0 ? unnamed : seats.findLastIndex(({ player }) => player === null), 1);
  }
  const wanted = lineup.length === 0 ? clamp(USUAL_SEATS, limits.min, limits.max) : limits.min;
  while (seats.length < wanted) seats.push(UNNAMED);
  return seats;
}

export function playersIn(lineup: readonly Sitter[]): string[] {
  return lineup.flatMap(({ player }) => player ?? []);
}

/** `playing`, with those of `everyone` who sit out put back where they sat. */
export function withSittingOut(
  playing: readonly Sitter[],
  everyone: readonly Sitter[],
  out: readonly string[],
): Sitter[] {
  return everyone.reduce(
    (lineup, sitter, seat) =>
      sitter.player !== null && out.includes(sitter.player) ? lineup.toSpliced(seat, 0, sitter) : lineup,
    [...playing],
  );
}

/** The lineup with these players in this order, in the seats that they had between them. Nobody else moves. */
export function inOrderOf(lineup: readonly Sitter[], players: readonly string[]): Sitter[] {
  const moving = players.flatMap((id) => lineup.find(({ player }) => player === id) ?? []);
  const queue = [...moving];
  return lineup.map((sitter) => (moving.includes(sitter) && queue.shift()) || sitter);
}

export function hasRoom(lineup: readonly Sitter[], limits: SeatLimits): boolean {
  return lineup.length < limits.max || lineup.some(isUnnamed);
}

/** A named player takes the first unnamed seat. A bot takes the last, so long as that leaves one for a person. */
export function withSitter(lineup: readonly Sitter[], sitter: Sitter, limits: SeatLimits): readonly Sitter[] {
  if (sitter.player !== null && lineup.some(({ player }) => player === sitter.player)) return lineup;
  const lastPerson = lineup.filter(({ bot }) => !bot).length <= 1;
  const free = sitter.bot ? (lastPerson ? -1 : lineup.findLastIndex(isUnnamed)) : lineup.findIndex(isUnnamed);
  if (free >= 0 && !isUnnamed(sitter)) return lineup.with(free, sitter);
  return lineup.length < limits.max ? [...lineup, sitter] : lineup;
}

/** Swaps an item with the one before; the first goes round to the end. */
export function movedUp<T>(items: readonly T[], index: number): T[] {
  const moved = items.slice(index, index + 1);
  return items.toSpliced(index, 1).toSpliced(index === 0 ? items.length : index - 1, 0, ...moved);
}

export function characterSitter(character: CharacterId): Sitter {
  return { player: null, bot: CHARACTERS[character].level, character };
}

export function freeCharacters(lineup: readonly Sitter[]): CharacterId[] {
  return CHARACTER_IDS.filter((id) => !lineup.some(({ character }) => character === id));
}

/** The first character who has no seat yet, or a nameless bot once they all have. */
export function nextBot(lineup: readonly Sitter[]): Sitter {
  const [free] = freeCharacters(lineup);
  return free ? characterSitter(free) : { player: null, bot: 'casual' };
}
