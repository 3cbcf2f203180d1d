import { ok } from '../../engine/result';
import { MAX_BYTES, tooLarge } from '../../interchange/limits';
import type { Play } from '../../interchange/play';
import type { FileReading } from '../../interchange/read-file';
import { refuseFile } from '../../interchange/remarks';
import { OPENING_LENGTH, opensAsPlaysXml } from '../../interchange/text-file';
import type { UncheckedMatch } from '../../records/unchecked';
import type { ReaderReply, ReaderRequest } from './reader.worker';

/** Pages of BoardGameGeek's plays are read as one file, joined end to end. */
async function arePages(files: readonly Blob[]): Promise<boolean> {
  const openings = await Promise.all(files.map((file) => file.slice(0, OPENING_LENGTH).arrayBuffer()));
  return openings.every((opening) => opensAsPlaysXml(new Uint8Array(opening)));
}

/** `readPlaysFile`, away from the page's thread. Once `signal` aborts, the reading stops and gives nothing. */
export async function readInWorker(
  files: readonly Blob[],
  { answers, names }: Omit<ReaderRequest, 'file'>,
  signal: AbortSignal,
): Promise<FileReading> {
  const file = new Blob([...files]);
  if (file.size > MAX_BYTES) return tooLarge();
  if (files.length > 1 && !(await arePages(files).catch(() => true))) return refuseFile('several-files');
  const worker = new Worker(new URL('./reader.worker.ts', import.meta.url), { type: 'module' });
  signal.addEventListener('abort', () => worker.terminate());
  const ask = (request: ReaderRequest | null): Promise<ReaderReply> =>
    new Promise((resolve) => {
      worker.onmessage = ({ data }: MessageEvent<ReaderReply>) => resolve(data);
      worker.onerror = worker.onmessageerror = () => resolve({ failed: true });
      worker.postMessage(request);
    });

  const plays: Play[] = [];
  const matches: UncheckedMatch[] = [];
  let reply = await ask({ file, answers, names });
  for (; 'plays' in reply || 'matches' in reply; reply = await ask(null)) {
    if ('plays' in reply) plays.push(...reply.plays);
    else matches.push(...reply.matches);
  }
  worker.terminate();
  if ('failed' in reply) return refuseFile('unreadable');
  const { rest } = reply;
  if (!rest.ok) return rest;
  return ok(rest.value.kind === 'backup' ? { ...rest.value, matches } : { ...rest.value, plays });
}
