// One suite of seeded random play for every game. A game plugs in with `playouts.test.ts` in its own folder.

import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { decide } from '../../src/engine/action';
import { hintFor } from '../../src/engine/coach';
import { lineSchema } from '../../src/engine/line';
import { append, openLog, positionOf } from '../../src/engine/log';
import { applyEntry } from '../../src/engine/position';
import { pick, seededRandom } from '../../src/engine/random';
import { judgeStep } from '../../src/engine/review';
import { present } from '../../src/engine/table';
import { playRandomly, seatCounts } from './random-play';

/** As `expect(actual).toEqual(wanted)`, but cheap while it holds. */
function expectSame(actual, wanted, message) {
  if (!isDeepStrictEqual(actual, wanted)) expect(actual, message).toEqual(wanted);
}

/** What a tap may change must be copied first: changing a frozen state throws. */
function freeze(value) {
  if (value === null || typeof value !== 'object' || Object.isFrozen(value) || ArrayBuffer.isView(value)) return;
  Object.freeze(value);
  Object.values(value).forEach(freeze);
}

/** Checks each step of a match: nothing is mutated, and undo, redo and save-then-load all come back to the same place. */
function watchLog(ruleSet, opening) {
  const schema = lineSchema(ruleSet);
  let reloaded = openLog(
    ruleSet,
    v.parse(
      v.object({
        seats: v.number(),
        starter: v.number(),
        options: ruleSet.referee.options,
        deck: ruleSet.dealer?.setup ?? v.null(),
      }),
      JSON.parse(JSON.stringify(opening)),
    ),
  );
  return ({ before, line, log, decided }) => {
    const after = positionOf(log);
    freeze(after);
    expectSame(after, decided, 'replaying a step leads where deciding it did');
    reloaded = append(ruleSet, reloaded, v.parse(schema, JSON.parse(JSON.stringify(line))));
    expectSame(positionOf(reloaded), after, 'save, then load');
    if (line.automatic) return;
    const undone = append(ruleSet, log, { kind: 'undo', at: 0 });
    expectSame(positionOf(undone), before, 'undo');
    expectSame(positionOf(append(ruleSet, undone, { kind: 'redo', at: 0 })), after, 'redo');
  };
}

function expectEnded(referee, state) {
  const outcome = referee.outcome(state);
  expect(outcome, 'the match ends').not.toBeNull();
  expect(outcome.places).toHaveLength(state.table.order.length);
  expect(outcome.places).toContain(1);
  expect(referee.scores(state)).toHaveLength(state.table.order.length);
  for (const leaver of state.table.left) {
    // A leaver shares the result of any partner who stayed.
    const isPartner = (seat) =>
      outcome.kind === 'cooperative' || (outcome.teams && outcome.teams[seat] === outcome.teams[leaver]);
    if (present(state.table).some(isPartner)) continue;
    for (const stayer of present(state.table)) expect(outcome.places[leaver]).toBeGreaterThan(outcome.places[stayer]);
  }
}

/** Beside real cards. For `script`, see `playRandomly`. */
export function refereePlayouts(game, script) {
  test.each(seatCounts(game))(
    `${game.name} for %i: random play ends, and every step undoes and reloads`,
    async (seats) => {
      const ruleSet = { referee: await game.loadReferee(), dealer: null };
      for (let seed = 0; seed < (script.matches ?? 3); seed++) {
        const match = playRandomly(game, ruleSet, script, {
          seats,
          seed,
          watch: (opening) => watchLog(ruleSet, opening),
        });
        expectEnded(ruleSet.referee, positionOf(match.log).state);

        const random = seededRandom(seed);
        for (let struck = 0; struck < 5; struck++) {
          const step = random(match.lines.length);
          // Seats are never struck out: the steps after them name those seats.
          if (match.lines[step].entries.some(({ event }) => event?.type === 'joined')) continue;
          const { state } = positionOf(append(ruleSet, match.log, { kind: 'correction', at: 0, step, entries: [] }));
          expect(ruleSet.referee.scores(state).some(Number.isNaN), 'later steps stand without this one').toBe(false);
        }
      }
    },
  );
}

/**
 * With a digital deck. Beyond what `playRandomly` needs, `script` has:
 * - `cards(position)`: every card, wherever it is, as numbers or strings;
 * - `box(position)`: the cards that there should be, or null between deals;
 * - `disguise(position, viewer, random)`: the position with the cards that this viewer has not seen shuffled;
 * - `isFreeform(move)`, optionally: whether a move may be legal without being on offer.
 */
export function dealerPlayouts(game, script) {
  test.each(seatCounts(game))(
    `${game.name} for %i with a digital deck keeps its cards, rules and secrets`,
    async (seats) => {
      const ruleSet = { referee: await game.loadReferee(), dealer: await game.loadDealer() };
      for (let seed = 0; seed < (script.matches ?? 2); seed++) {
        const counts = { disguised: 0, refused: 0, counted: 0, hinted: 0 };
        const watch = (opening) => {
          const watchers = [
            watchLog(ruleSet, opening),
            watchReferee(ruleSet, opening),
            watchDealer(ruleSet, script, seed, counts),
            watchCoach(ruleSet, script, seed, counts),
          ];
          return (step) => {
            for (const watcher of watchers) watcher(step);
          };
        };
        const match = playRandomly(game, ruleSet, script, { seats, seed, watch });
        expectEnded(ruleSet.referee, positionOf(match.log).state);
        for (const [check, times] of Object.entries(counts)) expect(times, check).toBeGreaterThan(0);
      }
    },
  );
}

/** A referee with no dealer allows each announced event, and comes to the same state. */
function watchReferee({ referee }, opening) {
  const alone = { referee, dealer: null };
  let position = openLog(alone, opening).start;
  return ({ line, log }) => {
    for (const { event } of line.entries.filter((entry) => entry.event)) {
      expectSame(referee.check(position.state, event), { ok: true, value: undefined }, JSON.stringify(event));
      position = applyEntry(alone, position, { event });
    }
    expectSame(position.state, positionOf(log).state, 'the referee alone');
  };
}

function watchDealer({ referee, dealer }, script, seed, counts) {
  const random = seededRandom(seed + 1000);
  const world = { random, now: 0 };
  const everOffered = [];
  return ({ log }) => {
    const position = positionOf(log);
    if (referee.outcome(position.state)) return;
    const box = script.box(position);
    if (box) expectSame([...script.cards(position)].sort(), [...box].sort(), 'cards are conserved');
    if (box) counts.counted += 1;

    for (const seat of dealer.waitingFor(position)) {
      const moves = dealer.moves(position, seat);
      expect(moves.length, 'an awaited seat has a move').toBeGreaterThan(0);
      for (const move of moves) {
        const played = dealer.play(position, seat, v.parse(dealer.move, move), world);
        if (!played.ok) expect.fail(`${JSON.stringify(move)} was offered, then refused: ${played.reason}`);
      }
      everOffered.push(pick(moves, random));
      const stale = pick(everOffered, random);
      if (script.isFreeform?.(stale) || moves.some((move) => isDeepStrictEqual(move, stale))) continue;
      expect(dealer.play(position, seat, stale, world), JSON.stringify(stale)).toMatchObject({
        ok: false,
        reason: expect.any(String),
      });
      counts.refused += 1;
    }

    const viewer = pick(['table', ...present(position.state.table)], random);
    const other = script.disguise(position, viewer, random);
    if (!isDeepStrictEqual(other.hidden, position.hidden)) counts.disguised += 1;
    expectSame(dealer.view(other, viewer), dealer.view(position, viewer), `the view of ${viewer}`);
    for (const seat of dealer
      .waitingFor(position)
      .filter((due) => due === viewer || !dealer.isPrivate(position, due))) {
      expectSame(
        dealer.moves(other, seat),
        dealer.moves(position, seat),
        `the moves of ${seat}, as ${viewer} sees them`,
      );
    }
    if (viewer !== 'table' && dealer.bots)
      expectSame(dealer.bots.memory(other, viewer), dealer.bots.memory(position, viewer), 'a bot’s memory');
  };
}

/** A hint can be played, and neither it nor a verdict changes with the cards that the seat has not seen. */
function watchCoach(ruleSet, script, seed, counts) {
  const { dealer } = ruleSet;
  const random = seededRandom(seed + 2000);
  return ({ before, line }) => {
    const [seat] = dealer.waitingFor(before);
    if (line.automatic || seat === undefined || random(3) > 0) return;
    const other = { ...before, ...script.disguise(before, seat, random) };
    const hint = hintFor(dealer, before, seat);
    expectSame(hintFor(dealer, other, seat), hint, `the hint for ${seat}`);
    const verdicts = (position) =>
      judgeStep(ruleSet, { before: position, entries: line.entries }, seat).map(({ verdict }) => verdict);
    expectSame(verdicts(other), verdicts(before), `the verdicts of ${seat}`);
    if (!hint) return;
    counts.hinted += 1;
    expectSame(JSON.parse(JSON.stringify(hint)), hint, 'a hint as a guest gets it');
    if (hint.moves.length === 0) return;
    const action = { kind: 'move', moves: hint.moves.map((move) => ({ seat, move })) };
    const played = decide(ruleSet, before, action, { random, now: 0 });
    if (!played.ok) expect.fail(`${JSON.stringify(hint.moves)} was hinted, then refused: ${played.reason}`);
    for (const { verdict } of judgeStep(ruleSet, { before, entries: played.value.entries }, seat))
      expect(verdict.cost, 'the cost of following a hint').toBeLessThan(1e-9);
  };
}
