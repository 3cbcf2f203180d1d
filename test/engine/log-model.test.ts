// The log against a model that is plainly right: it keeps a whole copy of the match for everything that can be undone.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists';
import { append, openLog, positionOf, stepsOf } from '../../src/engine/log';

/** A game whose state is every event so far, in order, so that any step applied wrongly shows. */
const ruleSet = {
  referee: { start: () => '', apply: (state, { type }) => `${state}${type};` },
  dealer: { start: () => null, apply: () => null, reveals: ({ event }) => event.type === 'roll' },
};

function modelOf(lines) {
  const versions = [{ steps: [], change: null, revealing: false }];
  let undone = [];
  for (const [id, line] of lines.entries()) {
    const current = versions.at(-1);
    if (line.kind === 'undo' && versions.length > 1) undone.push(versions.pop());
    if (line.kind === 'redo' && undone.length > 0) versions.push(undone.pop());
    if (line.kind === 'step' || line.kind === 'correction') undone = [];
    if (line.kind === 'step') {
      const steps = [...current.steps, { ...line, id, corrected: false }];
      const revealing = line.entries.some(ruleSet.dealer.reveals);
      if (line.automatic) Object.assign(current, { steps, revealing: current.revealing || revealing });
      else versions.push({ steps, revealing, change: { kind: 'step', step: withStates(steps).at(-1) } });
    }
    const at = current.steps.findIndex((step) => step.id === line.step);
    if (at >= 0) {
      const right = { ...current.steps[at], entries: line.entries, overruled: line.overruled, corrected: true };
      const change = { kind: 'correction', step: withStates(current.steps)[at] };
      versions.push({ steps: current.steps.with(at, right), revealing: false, change });
    }
  }
  const { steps, change, revealing } = versions.at(-1);
  const redoable = undone.at(-1)?.change ?? null;
  return { length: lines.length, state: stateAfter(steps), steps: withStates(steps), change, revealing, redoable };
}

const stateAfter = (steps) => steps.flatMap(({ entries }) => entries.map(({ event }) => `${event.type};`)).join('');

const withStates = (steps) =>
  steps.map((step, at) => ({
    ...step,
    previous: steps[at - 1]?.id,
    before: stateAfter(steps.slice(0, at)),
    after: stateAfter(steps.slice(0, at + 1)),
  }));

/** All that callers read of a log, in the model's shape. */
function shown(log) {
  const plain = (step) => ({
    ...step,
    previous: step.previous?.id,
    before: step.before.state,
    after: step.after.state,
  });
  const plainChange = (change) => change && { kind: change.kind, step: plain(change.step) };
  return {
    length: log.length,
    state: positionOf(log).state,
    steps: stepsOf(log).map(plain),
    change: plainChange(log.current.change),
    revealing: log.current.revealing,
    redoable: plainChange(log.redoable),
  };
}

const parts = {
  at: fc.nat(),
  entries: fc.array(
    fc.constantFrom('a', 'b', 'c', 'roll').map((type) => ({ event: { type } })),
    { maxLength: 2 },
  ),
  overruled: fc.constantFrom(undefined, { reason: 'one' }, { reason: 'another' }),
};
const anyLine = fc.oneof(
  fc.record({ kind: fc.constant('step'), ...parts, automatic: fc.constantFrom(false, false, true) }),
  fc.record({ kind: fc.constant('correction'), ...parts, step: fc.nat(8) }),
  fc.record({ kind: fc.constantFrom('undo', 'undo', 'redo'), at: parts.at }),
);

test('after any lines, read one by one or all at once, the log agrees with the model', () => {
  fc.assert(
    fc.property(fc.array(anyLine, { maxLength: 40, size: 'max' }), (lines) => {
      const logs = [openLog(ruleSet, {})];
      for (const line of lines) logs.push(append(ruleSet, logs.at(-1), line));
      // Compared only at the end, to show that reading a line leaves the earlier logs as they were.
      for (const [length, log] of logs.entries()) {
        const read = lines.slice(0, length);
        expect([shown(log), shown(openLog(ruleSet, {}, read))]).toEqual([modelOf(read), modelOf(read)]);
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('opening applies each step once however many were corrected, and a later tap applies only its own', () => {
  let applied = 0;
  const counting = { referee: { start: () => 0, apply: () => ++applied }, dealer: null };
  const step = { kind: 'step', at: 0, entries: [{ event: { type: 'a' } }] };
  const corrections = range(100).map((id) => ({ ...step, kind: 'correction', step: id }));
  const log = openLog(counting, {}, [...range(500).map(() => step), ...corrections, step]);
  expect(applied).toBe(501);
  append(counting, log, step);
  expect(applied).toBe(502);
});
