import { decide } from '../../src/engine/action';
import { botAction } from '../../src/engine/bots';
import { hintFor, sightOf } from '../../src/engine/coach';
import { pushToGroup, range, sum } from '../../src/engine/lists';
import { winnersOf } from '../../src/engine/places';
import { seededRandom } from '../../src/engine/random';
import { judgeStep } from '../../src/engine/review';
import { playOut } from '../../src/engine/simulation';
import { findGame } from '../../src/games';
import { numberOf } from '../../src/games/scrummy/dealer/deck';
import { containsAll } from '../../src/games/scrummy/rules/cards';

async function ruleSetOf(id) {
  const game = findGame(id);
  return { referee: await game.loadReferee(), dealer: await game.loadDealer() };
}

const isUncertain = (chance) => chance > 0 && chance < 1;

/** For each game: the chances quoted for one decision, each as its name, the chance, and whether it came true. */
const QUOTED = {
  *scream({ ruleSet, bots, world, end, seat, position, played, after }) {
    const { dealer } = ruleSet;
    if (isUncertain(played.bluff)) yield ['a claim is a bluff', played.bluff, dealer.coach.bluffer(position) !== null];
    if (played.risk) {
      const { challenger } = end.hidden.pastClaims[position.hidden.pastClaims.length];
      yield ['your claim is challenged', played.risk.challenged, challenger !== null];
    }
    // Every scream that could be made is played out, as those that bots choose to make are all likely to hold.
    if (played.scream) {
      let then = after;
      if (played.kind !== 'scream') then = playMove(ruleSet, position, seat, 'scream', world);
      while (then.hidden.stages[0]?.kind !== 'showdown')
        then = decide(ruleSet, then, botAction(ruleSet, then, bots, world.random), world).value.position;
      const { campsites, values } = then.hidden.cards;
      const sums = campsites.map((row) => sum(row.map((card) => values[card])));
      yield ['a scream holds', played.scream.holds, sums[seat] === Math.min(...sums)];
    }
  },

  *scrummy({ ruleSet, world, end, seat, position, played, later }) {
    const { referee, dealer } = ruleSet;
    const afterDrawing = (before) => playMove(ruleSet, before, seat, 'draw', world);
    if (played.stockFits !== undefined) {
      const [held, drawn] = [position.hidden.hands[seat].map(numberOf), position.hidden.stock[0]];
      const usesIt = ({ type, cards }) =>
        type === 'meld' ? !containsAll(held, cards.map(numberOf)) : type === 'lay-off' && `${cards}` === `${drawn}`;
      yield ['a stock card can be laid', played.stockFits, dealer.moves(afterDrawing(position), seat).some(usesIt)];
      const winners = winnersOf(referee.outcome(end.state).places);
      const won = winners.includes(seat) ? 1 / winners.length : 0;
      yield ['winning', dealer.coach.standing(sightOf(dealer, position, seat)), won];
    }
    if (typeof played.meldNextTurn === 'number') {
      const nextTurn = later().find(({ before }) => before.state.table.turn === seat)?.before;
      const moves = nextTurn && dealer.moves(afterDrawing(nextTurn), seat);
      if (moves) yield ['a meld next turn', played.meldNextTurn, moves.some(({ type }) => type === 'meld')];
    }
  },
};

function playMove(ruleSet, position, seat, type, world) {
  return decide(ruleSet, position, { kind: 'move', moves: [{ seat, move: { type } }] }, world).value.position;
}

const mean = (numbers) => sum(numbers) / numbers.length;

function byTenth(cases) {
  return range(10).flatMap((tenth) => {
    const inIt = cases.filter(([chance]) => Math.min(9, Math.floor(chance * 10)) === tenth);
    const [said, happened] = [0, 1].map((at) => mean(inIt.map((each) => Number(each[at]))));
    return inIt.length > 0 ? [{ cases: inIt.length, said, happened }] : [];
  });
}

/**
 * Reviews the first seat of matches at a game's four smallest tables. Each seat is a casual or an expert bot, but in every
 * fifth match the first is a random one.
 */
export async function judgeMatches(id, matches, seed) {
  const ruleSet = await ruleSetOf(id);
  const world = { random: seededRandom(seed), now: 0 };
  const seat = 0;
  const [costs, chances] = [new Map(), new Map()];
  for (const match of range(matches)) {
    const bots = range(findGame(id).seats.min + (match % 4)).map(() => (world.random(2) ? 'casual' : 'expert'));
    if (match % 5 === 0) bots[0] = 'random';
    const steps = playOut(ruleSet, bots, world.random(bots.length), world.random);
    const end = steps.at(-1).after;
    for (const [at, step] of steps.entries()) {
      const later = () => steps.slice(at + 1);
      for (const { position, verdict } of judgeStep(ruleSet, step, seat)) {
        pushToGroup(costs, bots[seat], Math.max(0, verdict.cost));
        const decision = {
          ruleSet,
          bots,
          world,
          end,
          seat,
          position,
          played: verdict.played,
          after: step.after,
          later,
        };
        for (const [name, ...outcome] of QUOTED[id](decision)) pushToGroup(chances, name, outcome);
      }
    }
  }
  return {
    costs: Object.fromEntries([...costs].map(([level, all]) => [level, mean(all)])),
    chances: Object.fromEntries([...chances].map(([name, cases]) => [name, byTenth(cases)])),
  };
}

/** How long each hint takes in matches among four casual bots., after the warm-up that a match's screen runs. */
export async function hintTimes(id, matches) {
  const ruleSet = await ruleSetOf(id);
  const random = seededRandom(1);
  const positions = range(matches).flatMap(() => playOut(ruleSet, Array(4).fill('casual'), 0, random).slice(1));
  Array.from(ruleSet.dealer.coach.warmUp?.(positions[0].before.state) ?? []);
  return positions.map(({ before }) => {
    const began = performance.now();
    hintFor(ruleSet.dealer, before, ruleSet.dealer.waitingFor(before)[0] ?? 0);
    return performance.now() - began;
  });
}
