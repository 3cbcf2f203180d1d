import { type CountedMatch, participantIn } from './counted-match';

/** How one player did on the same side as another: in a team, or together against the game. */
export interface Partnership {
  readonly partner: string;
  readonly played: number;
  readonly wins: number;
}

/** The most frequent partner first. */
export function partnershipsOf(matches: readonly CountedMatch[], player: string): Partnership[] {
  return frequentPartnersFirst(partnershipsAsMet(matches, player));
}

export function frequentPartnersFirst(partnerships: readonly Partnership[]): Partnership[] {
  return partnerships.toSorted((one, other) => other.played - one.played);
}

/** In the order of their first match together. */
export function partnershipsAsMet(matches: readonly CountedMatch[], player: string): Partnership[] {
  const partnerships = new Map<string, Partnership>();
  for (const match of matches) {
    const own = participantIn(match, player);
    for (const { player: partner, side, winner } of match.participants) {
      if (side !== own?.side || partner === player) continue;
      const { played = 0, wins = 0 } = partnerships.get(partner) ?? {};
      partnerships.set(partner, { partner, played: played + 1, wins: wins + Number(winner) });
    }
  }
  return [...partnerships.values()];
}

/** Every pair starts with one win and one loss, so that 1 of 1 does not outrank 9 of 10. It takes a real win. */
export function bestPartnerIn(partnerships: readonly Partnership[]): Partnership | undefined {
  const rate = ({ wins, played }: Partnership): number => (wins + 1) / (played + 2);
  return partnerships.filter(({ wins }) => wins > 0).sort((one, other) => rate(other) - rate(one))[0];
}
