import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ROOT } from '../server/processes';

const WORKFLOW = readFileSync(`${ROOT}.github/workflows/pages.yml`, 'utf8');

function lint(workflow) {
  const { error, status, stdout } = spawnSync('actionlint', ['-'], { input: workflow, encoding: 'utf8' });
  if (error) throw new Error('Could not start actionlint. Is it installed?', { cause: error });
  return { status, stdout };
}

test('actionlint finds nothing in the GitHub Pages workflow', () => {
  expect(lint(WORKFLOW)).toEqual({ status: 0, stdout: '' });
});

test('actionlint does find a mistake put into it', () => {
  expect(lint(WORKFLOW.replace('needs: build', 'needs: missing'))).toEqual({
    status: 1,
    stdout: expect.stringContaining('"missing"'),
  });
});
