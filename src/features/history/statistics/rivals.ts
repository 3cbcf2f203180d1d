import { type Contest, entrantIn } from './contest';

/** How often one player finished ahead of, behind and level with a rival. */
export interface Rivalry {
  readonly rival: string;
  readonly ahead: number;
  readonly behind: number;
  readonly level: number;
}

/** The most frequent rival first. */
export function rivalriesOf(contests: readonly Contest[], player: string): Rivalry[] {
  const rivalries = new Map<string, { rival: string; ahead: number; behind: number; level: number }>();
  for (const contest of contests) {
    const own = entrantIn(contest, player);
    if (!own) continue;
    for (const { player: rival, finish } of contest.entrants) {
      if (rival === player) continue;
      const rivalry = rivalries.get(rival) ?? { rival, ahead: 0, behind: 0, level: 0 };
      if (own.finish < finish) rivalry.ahead += 1;
      else if (own.finish > finish) rivalry.behind += 1;
      else rivalry.level += 1;
      rivalries.set(rival, rivalry);
    }
  }
  const meetings = ({ ahead, behind, level }: Rivalry): number => ahead + behind + level;
  return [...rivalries.values()].sort((one, other) => meetings(other) - meetings(one));
}

/** The rival with the longest lead over this player; among equals, the more frequent. */
export function nemesisIn(rivalries: readonly Rivalry[]): Rivalry | undefined {
  const lead = ({ ahead, behind }: Rivalry): number => behind - ahead;
  return rivalries.filter((rivalry) => lead(rivalry) > 0).sort((one, other) => lead(other) - lead(one))[0];
}
