import { createAdapter } from '@socket.io/redis-adapter';
import { createClient } from 'redis';

export interface Backplane {
  readonly adapter: ReturnType<typeof createAdapter>;
  isReady(): boolean;
  close(): void;
}

/** Fails at once if Redis is not there at the start. After that it keeps trying, and phones repeat what was lost. */
export async function connectRedis(url: string, warn: (line: string) => void): Promise<Backplane> {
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

  const adapter = createAdapter(
    tolerant(publisher, ['publish']),
    tolerant(subscriber, ['unsubscribe', 'pUnsubscribe']),
    { requestsTimeout: 1000, publishOnSpecificResponseChannel: true },
  );
  return { adapter, isReady, close };
}

/** The adapter awaits none of these commands, so one that failed during an outage would end the process. */
function tolerant<Client extends object>(client: Client, commands: readonly string[]): Client {
  for (const name of commands) {
    const command: (...parts: unknown[]) => Promise<unknown> = Reflect.get(Object(client), name);
    Reflect.set(client, name, (...parts: unknown[]) => command.apply(client, parts).catch(() => undefined));
  }
  return client;
}
