import { ok } from '../../engine/result';
import type { DateOrder } from '../../interchange/dates';
import { MAX_BYTES, tooLarge } from '../../interchange/limits';
import type { Play } from '../../interchange/play';
import type { ReadFile } from '../../interchange/read-file';
import { type FileResult, refuseFile } from '../../interchange/remarks';
import type { UncheckedMatch } from '../../records/unchecked';
import type { ReaderReply, ReaderRequest } from './reader.worker';

/** `readFile`, away from the page's thread. */
export async function readInWorker(file: Blob, dateOrder?: DateOrder): Promise<FileResult<ReadFile>> {
  if (file.size > MAX_BYTES) return tooLarge();
  const worker = new Worker(new URL('./reader.worker.ts', import.meta.url), { type: 'module' });
  const ask = (request: ReaderRequest | null): Promise<ReaderReply> =>
    new Promise((resolve) => {
      worker.onmessage = ({ data }: MessageEvent<ReaderReply>) => resolve(data);
      worker.onerror = worker.onmessageerror = () => resolve({ failed: true });
      worker.postMessage(request);
    });

  const plays: Play[] = [];
  const matches: UncheckedMatch[] = [];
  let reply = await ask({ file, dateOrder });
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
