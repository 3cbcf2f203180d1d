import { inspect } from 'node:util';
import { createAdapter } from '@socket.io/redis-adapter';
import { createClient, TimeoutError } from 'redis';

const PING_EVERY_MS = 1000;
/** A Redis that stalls keeps its connections open, so this much silence counts as losing it. */
const SILENCE_MS = 3000;
const LONGEST_RETRY_MS = 1000;
/** How long after this relay the others may take to find Redis again. */
const SETTLING_MS = 3 * LONGEST_RETRY_MS;

export interface RedisConnection {
  readonly adapter: ReturnType<typeof createAdapter>;
  isReady(): boolean;
  /** Ready, and for long enough since an outage that the other relays are back too. */
  isSettled(): boolean;
  close(): void;
}

/** Fails at once if Redis is not there at the start. After that it keeps trying, and phones repeat what was lost. */
export async function connectRedis(url: string, warn: (line: string) => void): Promise<RedisConnection> {
  let started = false;
  const publisher = createClient({
    url,
    disableOfflineQueue: true,
    pingInterval: PING_EVERY_MS,
    socket: {
      socketTimeout: SILENCE_MS,
      reconnectStrategy: (tries) => started && Math.min(100 * (tries + 1), LONGEST_RETRY_MS),
    },
  });
  const subscriber = publisher.duplicate();
  const clients = [publisher, subscriber];

  let lost = false;
  let settledAt = 0;
  const isReady = (): boolean => clients.every((client) => client.isReady);
  const isSettled = (): boolean => isReady() && performance.now() >= settledAt;
  const report = (): void => {
    if (!started || lost !== isReady()) return;
    lost = !lost;
    settledAt = performance.now() + SETTLING_MS;
    warn(lost ? 'Lost Redis. Rooms that span relays wait until it is back.' : 'Redis is back.');
  };
  const close = (): void => {
    started = false;
    for (const client of clients) if (client.isOpen) client.destroy();
  };
  for (const client of clients) client.on('error', report).on('ready', report);
  try {
    for (const client of clients) await client.connect();
  } catch (error) {
    close();
    throw error;
  }
  started = true;

  // The adapter never awaits its commands, so by Node's default one that failed in an outage or a backlog would end
  // the process. Phones repeat what was lost. Any other failure is printed.
  process.on('unhandledRejection', (error) => {
    if (isReady() && !(error instanceof TimeoutError)) warn(inspect(error));
  });
  const options = { requestsTimeout: 1000, publishOnSpecificResponseChannel: true };
  return { adapter: createAdapter(publisher, subscriber, options), isReady, isSettled, close };
}
