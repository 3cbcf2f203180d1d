import { execFileSync } from 'node:child_process';
import { test } from '@playwright/test';
import { bundle } from './bundle';
import { report } from './measure';

test('a long score sheet with corrections of its first steps', async () => {
  const code = await bundle('corrections');
  for (const count of [0, 100, 300]) {
    const input = `${code}; console.log(JSON.stringify(corrections.measure(${count})))`;
    const { megabytes, milliseconds } = JSON.parse(execFileSync(process.execPath, ['--expose-gc'], { input }));
    const sheet = `20 players and 300 rounds, ${count} corrections, in Node`;
    report(`Heap for a score sheet of ${sheet}`, megabytes, 'MB');
    report(`Replaying a score sheet of ${sheet}`, milliseconds, 'ms');
  }
});
