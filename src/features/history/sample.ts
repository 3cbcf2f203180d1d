import { t } from '@lingui/core/macro';
import { range } from '../../engine/lists';
import { placesOf } from '../../engine/places';
import { pick, type Random, seededRandom, shuffle } from '../../engine/random';
import { GAMES } from '../../games';
import { rank } from '../../records/ranking';
import type { Player, ResultRecord } from '../../records/schemas';
import { addDays, dateOf, weekdayOf } from '../../records/statistics/days';
import type { HistorySource } from './shown-history';

const NIGHTS = 26;
const FRIDAY = 4;

const forfeits = (): string[] => [t`does the dishes`, t`brings the snacks`, t`hosts next time`];

function samplePlayers(): Player[] {
  const names = [
    t({ message: 'Ada', context: 'a made-up player' }),
    t({ message: 'Ben', context: 'a made-up player' }),
    t({ message: 'Cleo', context: 'a made-up player' }),
    t({ message: 'Dev', context: 'a made-up player' }),
    t({ message: 'Eli', context: 'a made-up player' }),
    t({ message: 'Fay', context: 'a made-up player' }),
  ];
  return names.map((name, colour) => ({ id: `sample-${colour}`, name, colour, archived: false }));
}

/** Believable final scores by game, for the winner and for each place behind. */
const SCORES: Readonly<Record<string, (behind: number, random: Random) => number>> = {
  scruples: (behind, random) => (behind === 0 ? 0 : behind + random(2)),
  scrummy: (behind, random) => (behind === 5 ? 200 + random(25) : 30 + behind * 32 + random(30)),
  scream: (behind, random) => 4 + behind * 11 + random(11),
};

/** A made-up year of fortnightly Fridays up to tonight. It exists only in memory. */
export function sampleYear(tonight: string): HistorySource {
  const random = seededRandom(12);
  const players = samplePlayers();
  const last = addDays(tonight, -(((weekdayOf(tonight) - FRIDAY + 6) % 7) + 1));
  const nights = range(NIGHTS).map((index) => addDays(last, (index + 1 - NIGHTS) * 14));
  const results = nights.flatMap((night) => {
    const present = players.filter((_, index) => index < 3 || random(4) > 0);
    return range(2 + random(3)).map((number) => sampleMatch(night, number, present, night !== last, random));
  });
  const named = { id: nights.at(-2) ?? last, name: t`Cleo’s birthday`, note: t`Ben swears that he was not bluffing.` };
  return { sample: true, tonight, results, players, nights: [named] };
}

function sampleMatch(night: string, number: number, present: Player[], paid: boolean, random: Random): ResultRecord {
  const games = GAMES.filter(({ id }) => id in SCORES);
  const game = pick(games, random);
  const table = shuffle(present, random).slice(0, game.seats.max);
  // Each game favours someone else.
  const form = table.map(({ colour }) => [random(1000) - (colour === games.indexOf(game) ? 250 : 0)]);
  const scores = placesOf(form).map((place) => SCORES[game.id]?.(place === table.length ? 5 : place - 1, random) ?? 0);
  const finishes = rank({ seats: scores.map((score) => ({ score })), lowestWins: true }, 'by-score');
  const [loser, winner] = [scores.indexOf(Math.max(...scores)), finishes.findIndex(({ winner }) => winner)];
  return {
    id: `${night}-${number}`,
    game: game.id,
    title: game.name,
    lowestWins: game.lowestWins,
    night,
    at: dateOf(night).getTime() + number,
    minutes: 20 + random(35),
    status: 'played',
    digital: false,
    seats: table.map(({ id }, seat) => ({
      player: id,
      score: scores[seat] ?? null,
      ...(finishes[seat] ?? { place: null, winner: false }),
    })),
    ...(Math.max(...scores) >= 200 && {
      forfeit: { text: pick(forfeits(), random), from: [loser], to: [winner], paid },
    }),
  };
}
