import { type CountedMatch, participantIn } from './counted-match';

/** How often one player finished ahead of, behind and tied with a rival. */
export interface Rivalry {
  readonly rival: string;
  readonly ahead: number;
  readonly behind: number;
  readonly tied: number;
}

/** The most frequent rival first. */
export function rivalriesOf(counted: readonly CountedMatch[], player: string): Rivalry[] {
  return frequentRivalsFirst(rivalriesAsMet(counted, player));
}

export function frequentRivalsFirst(rivalries: readonly Rivalry[]): Rivalry[] {
  const meetings = ({ ahead, behind, tied }: Rivalry): number => ahead + behind + tied;
  return rivalries.toSorted((one, other) => meetings(other) - meetings(one));
}

/** In the order of their first meeting. Teammates are not rivals. */
export function rivalriesAsMet(counted: readonly CountedMatch[], player: string): Rivalry[] {
  const rivalries = new Map<string, { rival: string; ahead: number; behind: number; tied: number }>();
  for (const match of counted) {
    const own = participantIn(match, player);
    if (!own) continue;
    for (const { player: rival, side, place } of match.participants) {
      if (side === own.side) continue;
      const rivalry = rivalries.get(rival) ?? { rival, ahead: 0, behind: 0, tied: 0 };
      if (own.place < place) rivalry.ahead += 1;
      else if (own.place > place) rivalry.behind += 1;
      else rivalry.tied += 1;
      rivalries.set(rival, rivalry);
    }
  }
  return [...rivalries.values()];
}

/** The rival with the longest lead over this player; among equals, the more frequent. */
export function nemesisIn(rivalries: readonly Rivalry[]): Rivalry | undefined {
  const lead = ({ ahead, behind }: Rivalry): number => behind - ahead;
  return rivalries.filter((rivalry) => lead(rivalry) > 0).sort((one, other) => lead(other) - lead(one))[0];
}
