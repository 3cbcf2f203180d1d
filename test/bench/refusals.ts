// Bundled and run in a Node process of its own by import.bench.ts.
import { readPlaysFile } from '../../src/interchange';

/** Prints why a file is refused, the processor time that this took, and the most memory that the process held. */
export async function measure(bytes) {
  const start = process.cpuUsage();
  const { reason } = await readPlaysFile(bytes);
  const { user, system } = process.cpuUsage(start);
  // `resourceUsage` would count the memory of the process that started this one.
  const status = process.getBuiltinModule('node:fs').readFileSync('/proc/self/status', 'utf8');
  const megabytes = (/VmHWM:\s*(\d+)/.exec(status)[1] * 1024) / 1e6;
  process.stdout.write(JSON.stringify({ reason, milliseconds: (user + system) / 1000, megabytes }));
}
