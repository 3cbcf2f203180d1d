import { t } from '@lingui/core/macro';
import { CHARACTER_IDS, CHARACTERS, type CharacterId } from '../engine/characters';
import type { Player, Sitter } from '../records/schemas';
import { type Person, peopleFrom } from './person';

type NamedSitter = Sitter & { readonly name?: string | undefined; readonly automated?: boolean | undefined };

/** A guest's phone is sent only a bot's name. */
function characterOf({ player, bot, character, name }: NamedSitter): CharacterId | undefined {
  if (player !== null || !bot) return undefined;
  return character ?? CHARACTER_IDS.find((id) => CHARACTERS[id].name === name);
}

/** How the seats of a match or a result look on screen. Guests and bots are named by their seat. */
export function peopleIn(sitters: readonly NamedSitter[], find: (id: string) => Player | undefined): Person[] {
  return peopleFrom(
    sitters.map((sitter, seat) => {
      const player = sitter.player === null ? undefined : find(sitter.player);
      const name = player?.name ?? sitter.name;
      const character = characterOf(sitter);
      if (character) return { ...CHARACTERS[character], bot: true, face: character };
      const bot = sitter.bot !== undefined || sitter.automated === true;
      if (name !== undefined) return { name, colour: player?.colour, bot };
      const number = seat + 1;
      return { name: bot ? t`Bot ${number}` : t`Player ${number}`, initials: String(number), bot };
    }),
  );
}
