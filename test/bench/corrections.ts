// Bundled and run in a Node process of its own by corrections.bench.ts.
import * as v from 'valibot';
import { range } from '../../src/engine/lists';
import { append, openLog } from '../../src/engine/log';
import { referee } from '../../src/games/sheet/rules';

const [SEATS, ROUNDS] = [20, 300];

const ruleSet = { referee, dealer: null };
const opening = { seats: SEATS, starter: 0, options: v.parse(referee.options, { target: null }) };

const entriesOf = (box, points) => [
  { event: { type: 'scored', round: Math.floor(box / SEATS), seat: box % SEATS, points } },
];

function heapMegabytes() {
  gc();
  return process.memoryUsage().heapUsed / 1e6;
}

function playAndCorrect(steps, corrections) {
  let log = openLog(ruleSet, opening, steps);
  for (const line of corrections) log = append(ruleSet, log, line);
  return log;
}

/** The heap that a log holds after corrections made one by one, and the time to open the same lines afresh. */
export function measure(count) {
  const steps = range(SEATS * ROUNDS).map((box) => ({ kind: 'step', at: 0, entries: entriesOf(box, 1) }));
  const corrections = range(count).map((step) => ({ kind: 'correction', at: 0, step, entries: entriesOf(step, 2) }));
  const before = heapMegabytes();
  globalThis.held = playAndCorrect(steps, corrections);
  const megabytes = heapMegabytes() - before;

  const times = range(7).map(() => {
    const start = performance.now();
    openLog(ruleSet, opening, [...steps, ...corrections]);
    return performance.now() - start;
  });
  return { megabytes, milliseconds: times.sort((one, other) => one - other)[3] };
}
