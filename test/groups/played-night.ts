import { range } from '../../src/engine/lists';
import { positionOf } from '../../src/engine/log';
import { seededRandom, shuffle } from '../../src/engine/random';
import { scrummy } from '../../src/games/scrummy';
import { scruples } from '../../src/games/scruples';
import { compareText } from '../../src/records/order';
import { createStamper } from '../../src/records/stamp';
import { playRandomly } from '../games/random-play';

export const NIGHT = '2026-12-18';

const NAMES = ['Ada', 'Benedict', 'Cleo', 'Dev', 'Eli', 'Fay', 'Günther', 'نور الهدى'];
const SCRIPTS = {
  scrummy: {},
  scruples: { deck: () => ({ dilemmas: range(200).map((number) => `Dilemma ${number}?`) }) },
};

/**
 * The rows, by table, of a night on which eight people played Scrummy and Scruples in turn, to the end and in another
 * order each time. Ids, times and stamps are as scattered as real ones, so that they compress no better.
 */
export async function playedNight(matches, seed = 1) {
  const random = seededRandom(seed);
  const hex = (digits) =>
    range(digits)
      .map(() => random(16).toString(16))
      .join('');
  let now = Date.parse(`${NIGHT}T12:00:00Z`);
  const stamper = createStamper(hex(8), () => now);
  const source = hex(8);
  const players = NAMES.map((name, colour) => ({
    id: `p${(now - random(2e9)).toString(36)}-${hex(16)}`,
    name,
    colour,
    archived: false,
  }));
  const seats = players.length;
  const rows = { players, results: [], facts: [] };
  for (const number of range(matches)) {
    const game = number % 2 ? scruples : scrummy;
    const ruleSet = { referee: await game.loadReferee(), dealer: await game.loadDealer() };
    const nobodyJoinsOrLeaves = { ...game, seats: { min: seats, max: seats } };
    const { opening, log } = playRandomly(nobodyJoinsOrLeaves, ruleSet, SCRIPTS[game.id], {
      seats,
      seed: seed + number,
    });
    const { state } = positionOf(log);
    const [{ places, facts }, scores] = [ruleSet.referee.outcome(state), ruleSet.referee.scores(state)];
    const [id, at] = [hex(32), now + random(300_000)];
    now = at + 600_000 + random(900_000);
    rows.results.push({
      ...{ id, game: game.id, title: game.name, lowestWins: true, night: NIGHT, at },
      ...{ minutes: Math.round((now - at) / 60_000), status: 'played', digital: true },
      seats: shuffle(players, random).map((player, seat) => ({
        player: player.id,
        score: scores[seat] ?? null,
        place: places[seat] ?? null,
        winner: places[seat] === 1,
      })),
      ...{ starter: opening.starter, logLength: log.length, stamp: stamper.next(), sources: [source] },
    });
    rows.facts.push({ id, game: game.id, facts });
  }
  return rows;
}

/** Such rows as one group would send them. */
export function sentNight({ players, results, facts }, group = '0123456789abcdef') {
  const matches = results.map((result, index) => ({
    id: result.id,
    result,
    ...(facts[index] && { facts: facts[index] }),
    edits: { id: result.id, groups: [{ id: group, included: true }] },
  }));
  matches.sort((one, other) => compareText(one.id, other.id));
  const groups = [{ id: group, name: 'Friday Club' }];
  return { night: NIGHT, group, records: { groups, players, nights: [], packs: [], titles: [], matches } };
}
