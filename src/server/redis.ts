import { inspect } from 'node:util';
import { createAdapter } from '@socket.io/redis-adapter';
import { createClient, TimeoutError } from 'redis';

export interface RedisConnection {
  readonly adapter: ReturnType<typeof createAdapter>;
  isReady(): boolean;
  close(): void;
}

/** Fails at once if Redis is not there at the start. After that it keeps trying, and phones repeat what was lost. */
export async function connectRedis(url: string, warn: (line: string) => void): Promise<RedisConnection> {
  let started = false;
  const publisher = createClient({
    url,
    disableOfflineQueue: true,
    socket: { reconnectStrategy: (tries) => started && Math.min(100 * (tries + 1), 1000) },
  });
  const subscriber = publisher.duplicate();
  const clients = [publisher, subscriber];

  let lost = false;
  const isReady = (): boolean => clients.every((client) => client.isReady);
  const report = (): void => {
    if (!started || lost !== isReady()) return;
    lost = !lost;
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
  return { adapter: createAdapter(publisher, subscriber, options), isReady, close };
}
