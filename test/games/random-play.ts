import * as v from 'valibot';
import { decide } from '../../src/engine/action';
import { stillToVote } from '../../src/engine/ballot';
import { range } from '../../src/engine/lists';
import { append, openLog, positionOf } from '../../src/engine/log';
import { pick, seededRandom, shuffle } from '../../src/engine/random';
import { present } from '../../src/engine/table';

const STEP_MS = 20_000;
const OPENED_AT = Date.UTC(2026, 11, 18, 19);

export function seatCounts({ seats }) {
  return range(Math.min(seats.max, 12) - seats.min + 1).map((extra) => seats.min + extra);
}

function seatChanges(game, table, random, digital) {
  const here = present(table);
  const seat = pick(here, random);
  return [
    { type: 'turn-handed', seat },
    ...(table.order.length < game.seats.max ? [{ type: 'joined', seat: table.order.length, after: seat }] : []),
    ...(here.length > game.seats.min ? [{ type: 'left', seat }] : []),
    ...table.left.map((leaver) => ({ type: 'joined', seat: leaver, after: leaver })),
    ...(digital ? [] : [{ type: 'reseated', order: shuffle(table.order, random) }]),
    ...(digital ? [] : [{ type: 'way-changed', lighter: !table.lighter }]),
  ];
}

function candidates(game, { referee, dealer }, script, position, world) {
  const { random, now } = world;
  const { state } = position;
  const tap = (events) => ({ kind: 'tap', events: [events].flat() });
  const { ballot } = referee.turnStatus(state);
  const voters = ballot ? stillToVote(ballot) : [];
  const usual = [
    ...(script.taps?.(state, random, now) ?? []).map(tap),
    ...voters.slice(0, 1).map((seat) => ({ kind: 'vote', seat, vote: pick(['yes', 'no'], random) })),
    ...(ballot && voters.length === 0 ? [{ kind: 'reveal' }] : []),
    ...(dealer?.waitingFor(position) ?? []).map((seat) => ({
      kind: 'move',
      moves: [{ seat, move: pick(dealer.moves(position, seat), random) }],
    })),
  ];
  const caller = pick(present(state.table), random);
  const calls = random(4) === 0 ? (referee.calls?.(state, caller, now) ?? []) : [];
  const rare = random(40) === 0 ? seatChanges(game, state.table, random, dealer !== null).map(tap) : [];
  return [
    ...shuffle(rare, random),
    ...shuffle([...usual, ...calls.map(({ id }) => ({ kind: 'call', seat: caller, id }))], random),
  ];
}

/**
 * Plays one seeded match at random, with votes, calls, and now and then someone who joins, leaves, comes back or is
 * handed the turn. Beside real cards, people also change seats and change to and from the lighter way.
 * It throws at a dead end, and stops early after `steps`. A game's `script` has, each optionally:
 * - `taps(state, random, now)`: what people might tap now, each an event or a list of events. Refused ones are passed over;
 * - `options(random, seats)` and `deck(random, seats)`: house rules and the dealer's set-up, before defaults.
 */
export function playRandomly(game, ruleSet, script, { seats, seed, steps = 20_000, watch }) {
  const { referee, dealer } = ruleSet;
  const random = seededRandom(seed * 100 + seats);
  const opening = {
    seats,
    starter: random(seats),
    options: v.parse(referee.options, script.options?.(random, seats) ?? {}),
    deck: dealer && v.parse(dealer.setup, script.deck?.(random, seats) ?? {}),
  };
  const watcher = watch?.(opening);
  const lines = [];
  let log = openLog(ruleSet, opening);

  while (lines.length < steps && !referee.outcome(positionOf(log).state)) {
    const before = positionOf(log);
    const world = { random, now: OPENED_AT + lines.length * STEP_MS };
    const dealing = dealer && lines.length === 0;
    const actions = dealing ? [{ kind: 'deal' }] : candidates(game, ruleSet, script, before, world);
    let decision = { ok: false };
    for (const action of actions) if (!decision.ok) decision = decide(ruleSet, before, action, world);
    if (!decision.ok)
      throw new Error(`Dead end at step ${lines.length} of seed ${seed}: ${JSON.stringify(before.state)}`);

    const line = { kind: 'step', at: world.now, entries: decision.value.entries, ...(dealing && { automatic: true }) };
    lines.push(line);
    log = append(ruleSet, log, line);
    watcher?.({ before, line, log, decided: decision.value.position });
  }
  return { opening, lines, log };
}
