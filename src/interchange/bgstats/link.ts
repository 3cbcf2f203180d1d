import { titleKey } from '../../records/names';
import type { ResultRecord } from '../../records/schemas';

/** The address that hands one match to BG Stats. `people` are by seat. Opening it leaves the app. */
export function bgStatsLink(result: ResultRecord, people: readonly { readonly name: string }[]): string {
  const play = {
    sourceName: 'Tableside',
    sourcePlayId: result.id,
    playDate: new Date(result.at).toISOString().slice(0, 19).replace('T', ' '),
    durationMin: Math.round(result.minutes ?? 0),
    game: {
      name: result.title,
      sourceGameId: titleKey(result.title),
      highestWins: !result.lowestWins,
      noPoints: result.seats.every(({ score }) => score === null),
    },
    players: result.seats.map(({ player, score, place, winner }, seat) => ({
      name: people[seat]?.name ?? `Player ${seat + 1}`,
      // BG Stats remembers whom an id stands for, so a guest's must not come round again.
      sourcePlayerId: player ?? `${result.id}-${seat}`,
      startPlayer: seat === result.starter,
      winner,
      score: score ?? undefined,
      rank: place ?? 0,
    })),
  };
  return `https://app.bgstatsapp.com/createPlay.html?data=${encodeURIComponent(JSON.stringify(play))}`;
}
