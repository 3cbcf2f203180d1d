import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { botAction } from '../../src/engine/bots';
import { hintFor } from '../../src/engine/coach';
import { range } from '../../src/engine/lists';
import { stepsOf } from '../../src/engine/log';
import { applyEntries } from '../../src/engine/position';
import { seededRandom, shuffle } from '../../src/engine/random';
import { reviewing, seatsPlayedByPeople } from '../../src/engine/review';
import { playOut } from '../../src/engine/simulation';
import { findGame } from '../../src/games';
import { hasSeen } from '../../src/games/scream/dealer/cards';
import { loadGame } from '../../src/match/load-game';
import { parseMatch } from '../../src/match/parse-match';
import { loadMatch } from '../../src/storage/match-saver';
import { Phone } from '../storage/phones';
import { playRandomly } from './random-play';

const ADA = 0;

function reviewOf(ruleSet, steps, seat) {
  const work = reviewing(ruleSet, steps, seat);
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

/** A match in which Ada plays as a bot of this level would, against two real bots. */
async function matchOf(game, level, seed) {
  const { ruleSet } = await loadGame(game, true);
  const steps = playOut(ruleSet, [level, 'casual', 'expert'], ADA, seededRandom(seed)).map((step, at) => ({
    ...step,
    automatic: at === 0 || ruleSet.dealer.waitingFor(step.before)[0] !== ADA,
  }));
  return { ruleSet, steps };
}

function mixed(items, isUnseen, random) {
  const unseen = shuffle(items.filter(isUnseen), random);
  return items.map((item, at) => (isUnseen(item, at) ? unseen.pop() : item));
}

/** For each game: a shuffle of the step at `at`, with the cards that Ada never saw in other places. */
const RESHUFFLE = {
  scream(secret, steps, at, random) {
    const { cards } = steps.slice(at + 1).find(({ after }) => after.hidden.stages[0]?.kind === 'showdown').after.hidden;
    return mixed(secret, (_, card) => !hasSeen(cards, ADA, card), random);
  },
  scrummy({ shuffled }, steps, _at, random) {
    const seen = new Set(
      steps.flatMap(({ after: { hidden } }) =>
        [hidden.hands[ADA], hidden.discards, ...Object.values(hidden.laid)].flat(),
      ),
    );
    return { shuffled: mixed(shuffled, (card) => !seen.has(card), random) };
  },
};

const withoutPositions = ({ judged, turningPoints, standings }) => ({
  standings,
  verdicts: judged.map(({ step, verdict }) => ({ step, verdict })),
  turningPoints: turningPoints.map(({ step }) => step),
});

describe.each(['scream', 'scrummy'])('%s', (game) => {
  test.each([1, 2, 3])('moving the cards that Ada never saw changes nothing in her review (seed %i)', async (seed) => {
    const { ruleSet, steps: all } = await matchOf(game, 'casual', seed);
    // By the end of a long match of Scrummy, every card has been seen.
    const steps = game === 'scrummy' ? all.slice(0, 80) : all;
    const random = seededRandom(seed);
    let after = steps[0].before;
    const changed = steps.map((step, at) => {
      const entries = step.entries.map((entry) =>
        entry.secret ? { ...entry, secret: RESHUFFLE[game](entry.secret, steps, at, random) } : entry,
      );
      const before = after;
      after = applyEntries(ruleSet, before, entries);
      return { ...step, before, entries, after };
    });
    expect(changed[0].entries).not.toEqual(steps[0].entries);
    expect(withoutPositions(reviewOf(ruleSet, changed, ADA))).toEqual(withoutPositions(reviewOf(ruleSet, steps, ADA)));
  });

  test('a hint begins with the expert’s move, and an expert’s turning points are all good ones', async () => {
    const { ruleSet, steps } = await matchOf(game, 'expert', 4);
    const { judged, turningPoints } = reviewOf(ruleSet, steps, ADA);
    for (const { position } of judged) {
      const [{ move }] = botAction(ruleSet, position, ['expert'], seededRandom(1)).moves;
      expect(hintFor(ruleSet.dealer, position, ADA).moves[0]).toEqual(move);
    }
    expect(turningPoints.map(({ verdict }) => verdict.cost < 0)).toEqual([true, true, true]);
  });

  test('the turning points are the three costliest moves, in the order of play, and all have words', async () => {
    const { ruleSet, steps } = await matchOf(game, 'random', 5);
    const { judged, turningPoints } = reviewOf(ruleSet, steps, ADA);
    const costliest = judged.toSorted((one, other) => other.verdict.cost - one.verdict.cost).slice(0, 3);
    expect(turningPoints.map(({ step }) => step)).toEqual(costliest.map(({ step }) => step).sort((a, b) => a - b));
    const { coach } = (await loadGame(game, true)).deck;
    for (const { verdict } of judged) {
      const titles = [verdict.played, verdict.other].map((choice) => coach.title(choice, String));
      expect([coach.verdictTitle(verdict), ...titles].join()).not.toMatch(/undefined|NaN|null|\{/);
      expect(coach.reasons(verdict.other, String).filter(Boolean).length).toBeGreaterThan(0);
    }
  });

  test('once a bot has taken over, its moves are not held against the person', async () => {
    const { ruleSet, steps } = await matchOf(game, 'random', 5);
    const half = Math.floor(steps.length / 2);
    const takenOver = steps.map((step, at) => (at < half ? step : { ...step, automatic: true }));
    expect(seatsPlayedByPeople(ruleSet.dealer, takenOver, ['casual', 'casual', 'expert'])).toEqual([ADA]);
    const judgedSteps = (played) => reviewOf(ruleSet, played, ADA).judged.map(({ step }) => step);
    expect(judgedSteps(takenOver)).toEqual(judgedSteps(steps).filter((step) => step < half));
  });
});

test('the bluffs shown include those that nobody caught, and never another person’s', async () => {
  const { ruleSet, steps } = await matchOf('scream', 'random', 6);
  const bluffers = (seat) => reviewOf(ruleSet, steps, seat).bluffs.map((bluff) => bluff.seat);
  expect(bluffers(ADA)).toEqual(expect.arrayContaining([ADA, 1]));
  expect(bluffers(1)).toEqual(bluffers(ADA).filter((seat) => seat !== ADA));
  const caught = steps.at(-1).after.state.challenges.filter(({ bluff }) => bluff);
  expect(bluffers(ADA).length).toBeGreaterThan(caught.length);
});

test.each(['scream', 'scrummy', 'scruples'])(
  'a match of %s with leavers and joiners has a review for every seat',
  async (id) => {
    const { ruleSet } = await loadGame(id, true);
    const matches = range(4).map((seed) => playRandomly(findGame(id), ruleSet, {}, { seats: 4, seed, steps: 300 }).log);
    const changing = matches
      .map(stepsOf)
      .filter((steps) => steps.some(({ after }) => after.state.table.left.length > 0));
    expect(changing.length).toBeGreaterThan(0);
    for (const seat of changing[0].at(-1).after.state.table.order) {
      const { standings, judged } = reviewOf(ruleSet, changing[0], seat);
      const figures = [...standings.map(({ value }) => value), ...judged.map(({ verdict }) => verdict.cost)];
      expect(figures.filter((figure) => !Number.isFinite(figure))).toEqual([]);
    }
  },
);

test.each(['scream', 'scrummy', 'scruples'])(
  'a match of %s from the first release has three turning points',
  async (game) => {
    const phone = await Phone.open();
    await phone.bringIn(readFileSync(new URL('../saves/v1/backup.json', import.meta.url), 'utf8'));
    const { loaded, log } = (await parseMatch(await loadMatch(phone.store, `${game}-digital-finished`))).value;
    expect(reviewOf(loaded.ruleSet, stepsOf(log), ADA).turningPoints).toHaveLength(3);
  },
);
