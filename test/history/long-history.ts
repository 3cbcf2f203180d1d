import { range } from '../../src/engine/lists';
import { placesOf } from '../../src/engine/places';
import { pick, seededRandom, shuffle } from '../../src/engine/random';
import { rank, ranksPeople } from '../../src/records/ranking';
import { addDays } from '../../src/records/statistics/days';

const GAMES = [
  ['scruples', 'Scruples', 12, 8],
  ['scrummy', 'Scrummy', 8, 220],
  ['scream', 'Scream!', 5, 70],
  ['sheet', 'Darts', 4, 500],
];

const TWELVE = 'Ada,Ben,Cleo,Dev,Eli,Fay,Gus,Hana,Ivo,Alma,نور الهدى,Wolfeschlegelsteinhausenbergerdorff Sr 🎲'.split(
  ',',
);

export function playersNamed(names) {
  return names.map((name, colour) => ({ id: name.toLowerCase(), name, colour, archived: false }));
}

/** Four matches a night, every other day up to `last`, at tables of three to seven. Ids are as scattered as real ones. */
export function longHistory(matches, last = '2026-06-30') {
  const random = seededRandom(matches);
  const players = playersNamed(TWELVE).map((player) => ({ ...player, id: scatteredId(random) }));
  const results = Array.from({ length: matches }, (_, index) => {
    const [game, title, most, highest] = pick(GAMES, random);
    const table = shuffle(players, random).slice(0, Math.min(most, 3 + random(5)));
    const scores = table.map(() => random(highest));
    const places = placesOf(scores.map((score) => [score]));
    const night = addDays(last, -2 * Math.floor((matches - 1 - index) / 4));
    return {
      id: scatteredId(random),
      game,
      title,
      lowestWins: true,
      night,
      at: Date.parse(`${night}T20:00:00Z`) + index,
      minutes: 15 + random(45),
      status: 'played',
      digital: false,
      seats: table.map(({ id }, seat) => ({
        player: id,
        score: scores[seat],
        place: places[seat],
        winner: places[seat] === 1,
      })),
      starter: 0,
    };
  });
  return { players, results };
}

/** As `longHistory`, of a club: 500 players and 800 titles, with six regulars, and some teams, co-operative and solo play. */
export function clubHistory(matches, last) {
  const random = seededRandom(matches);
  const players = playersNamed(range(500).map((at) => TWELVE[at] ?? `Visitor ${at}`));
  const results = longHistory(matches, last).results.map((match, index) => {
    const kind = ['teams', 'cooperative', 'solo'][index % 10] ?? 'individual';
    const visitor = players[6 + (index % 494)];
    const table = [...shuffle(players.slice(0, 6), random).slice(0, 3), visitor].slice(0, kind === 'solo' ? 1 : 4);
    const scores = table.map(({ colour }) => random(100) - (colour < 6 ? 4 * colour : 0));
    const seats = table.map(({ id }, seat) => {
      const side = { individual: seat, teams: seat % 2 }[kind] ?? 0;
      return { player: id, score: scores[side], winner: scores[0] > 40, ...(kind === 'teams' && { team: side }) };
    });
    const finishes = rank({ seats, kind, lowestWins: false }, ranksPeople({ kind }) ? 'by-score' : 'picked');
    const title = index < 799 ? `Shelf game ${index}` : random(2) ? 'Darts' : `Shelf game ${random(12)}`;
    return {
      ...match,
      game: 'sheet',
      title,
      kind,
      lowestWins: false,
      seats: seats.map((seat, at) => ({ ...seat, ...finishes[at] })),
    };
  });
  return { players, results };
}

function scatteredId(random) {
  return Array.from({ length: 32 }, () => random(16).toString(16)).join('');
}
