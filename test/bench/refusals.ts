// Bundled and run in a Node process of its own by import.bench.ts.
import { readPlaysFile } from '../../src/interchange';

/** Prints why a file is refused, the processor time that this took, and the most memory that the process held. */
export async function measure(bytes) {
  const start = process.cpuUsage();
  const { reason } = await readPlaysFile(bytes);
  const { user, system } = process.cpuUsage(start);
  const megabytes = process.resourceUsage().maxRSS / 1000;
  process.stdout.write(JSON.stringify({ reason, milliseconds: (user + system) / 1000, megabytes }));
}
