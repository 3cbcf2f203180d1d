import { t } from '@lingui/core/macro';
import { range, sum } from '../../engine/lists';
import { placesOf } from '../../engine/places';
import { pick, type Random, seededRandom, shuffle } from '../../engine/random';
import { GAMES } from '../../games';
import { findScreens } from '../../games/screens';
import { OTHER_GAME } from '../../records/own-games';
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
  scruples: (behind, random) => (behind === 0 ? 0 : Math.min(4, behind + random(2))),
  scrummy: (behind, random) => (behind === 5 ? 200 + random(25) : 30 + behind * 32 + random(30)),
  scream: (behind, random) => 4 + behind * 11 + random(11),
};

/** A made-up year of fortnightly Fridays up to tonight. It exists only in memory. */
export function sampleYear(tonight: string): HistorySource {
  const random = seededRandom(12);
  const players = samplePlayers();
  const last = addDays(tonight, -(((weekdayOf(tonight) - FRIDAY + 6) % 7) + 1));
  const nights = range(NIGHTS).map((index) => addDays(last, (index + 1 - NIGHTS) * 14));
  const results = nights.flatMap((night, index) => {
    const present = players.filter((_, index) => index < 3 || random(4) > 0);
    const ours = range(2 + random(3)).map((number) => sampleMatch(night, number, present, night !== last, random));
    const other = OTHER_GAMES[index % OTHER_GAMES.length]?.(present, random);
    const all = other ? [...ours, { ...blankMatch(night, ours.length, random), ...other }] : ours;
    return all.map((result) => ({ ...result, location: t`${{ player: players[index % 3]?.name ?? '' }}’s place` }));
  });
  const named = { id: nights.at(-2) ?? last, name: t`Cleo’s birthday`, note: t`Ben swears that he was not bluffing.` };
  return {
    sample: true,
    tonight,
    results,
    players,
    nights: [named],
    loadFacts: (game) => factsOf(game, results, players),
  };
}

async function factsOf(game: string, results: ResultRecord[], players: Player[]): Promise<Map<string, unknown>> {
  const sampleFacts = await findScreens(game)?.loadSampleFacts?.();
  const random = seededRandom(7);
  const own = results.filter((result) => result.game === game);
  return new Map(
    own.map(({ id, seats }) => {
      const knack = seats.map(({ player }) => players.length - 1 - players.findIndex((known) => known.id === player));
      return [
        id,
        sampleFacts?.(
          seats.map(({ score }) => score ?? 0),
          knack,
          random,
        ),
      ];
    }),
  );
}

function blankMatch(night: string, number: number, random: Random): ResultRecord {
  const when = { id: `${night}-${number}`, night, at: dateOf(night).getTime() + number, minutes: 20 + random(35) };
  return { ...when, game: OTHER_GAME, title: '', lowestWins: false, status: 'played', digital: false, seats: [] };
}

type OtherGame = (present: readonly Player[], random: Random) => Partial<ResultRecord>;

const quizInTeams: OtherGame = (present, random) => {
  const rounds = range(2).map(() => range(3).map((round) => 3 + round + random(6)));
  const seats = shuffle(present, random).map(({ id }, seat) => {
    const categoryScores = rounds[seat % 2] ?? [];
    return { player: id, team: seat % 2, categoryScores, score: sum(categoryScores) };
  });
  const finishes = rank({ seats, kind: 'teams', lowestWins: false }, 'by-score');
  return {
    title: t`Home quiz`,
    kind: 'teams',
    categories: [t`Music`, t`Films`, t`Geography`],
    seats: seats.map((scored, seat) => ({ ...scored, ...(finishes[seat] ?? { place: null, winner: false }) })),
  };
};

function againstTheGame(title: string, players: readonly Player[], score: number, won: boolean): Partial<ResultRecord> {
  const seats = players.map(({ id }) => ({ player: id, score, place: null, winner: won }));
  return { title, seats, kind: players.length > 1 ? 'cooperative' : 'solo' };
}

const rescueTogether: OtherGame = (present, random) => {
  const rescued = 3 + random(8);
  return againstTheGame(t`Mountain rescue`, present, rescued, rescued >= 7);
};

const patienceAlone: OtherGame = (present, random) => {
  const cards = random(3) === 0 ? 52 : 10 + random(30);
  return againstTheGame(
    t({ message: 'Patience', context: 'the card game' }),
    [pick(present.slice(0, 2), random)],
    cards,
    cards === 52,
  );
};

/** What the nights end with, in turn. */
const OTHER_GAMES = [rescueTogether, quizInTeams, patienceAlone, quizInTeams, rescueTogether];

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
    ...blankMatch(night, number, random),
    game: game.id,
    title: game.name,
    lowestWins: game.lowestWins,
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
