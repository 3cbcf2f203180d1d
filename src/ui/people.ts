import type { Sitter } from '../records/schemas';
import { roster } from '../storage/players';
import { type Person, peopleFrom } from './person';

/** How the seats of a match or a result look on screen. Guests and bots are named by their seat. */
export function peopleIn(sitters: readonly (Sitter & { readonly name?: string })[], find = roster.find): Person[] {
  return peopleFrom(
    sitters.map((sitter, seat) => {
      const player = sitter.player === null ? undefined : find(sitter.player);
      const name = player?.name ?? sitter.name ?? `${sitter.bot ? 'Bot' : 'Player'} ${seat + 1}`;
      return { name, colour: player?.colour, bot: sitter.bot !== undefined };
    }),
  );
}
