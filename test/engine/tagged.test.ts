import * as v from 'valibot';
import { expect, test } from 'vitest';
import { tagged } from '../../src/engine/tagged';

const OPTIONS = [
  v.object({ type: v.literal('rolled'), roll: v.number() }),
  v.object({ type: v.picklist(['undo', 'redo']) }),
  v.object({ type: v.literal('shared'), seat: v.number() }),
  v.object({ type: v.literal('shared'), name: v.string() }),
];

test.each([
  [{ type: 'rolled', roll: 7, stray: 1 }, true],
  [{ type: 'rolled', roll: '7' }, false],
  [{ type: 'redo' }, true],
  [{ type: 'shared', name: 'Ada' }, true],
  [{ type: 'unknown' }, false],
  [{ roll: 7 }, false],
  [null, false],
  ['rolled', false],
])('%j is read as a plain variant reads it, the first time and the next', (input, sound) => {
  const schema = tagged('type', OPTIONS);
  const { output } = v.safeParse(v.variant('type', OPTIONS), input);
  for (const parsed of [v.safeParse(schema, input), v.safeParse(schema, input)]) {
    expect(parsed).toMatchObject({ success: sound, output });
  }
});
