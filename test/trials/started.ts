import { onTestFinished } from 'vitest';

/** Waits for a program to be launched, and kills it when the test ends. */
export async function started(launching) {
  const program = await launching;
  onTestFinished(() => program.stop('SIGKILL'));
  return program;
}
