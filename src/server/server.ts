import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { isLoopback } from '../net/protocol/loopback';
import { INFO_PATH, PROTOCOL, type RelayInfo } from '../net/protocol/relay';
import { serveFiles } from './files';
import type { RedisConnection } from './redis';
import { attachRelay } from './relay';
import { type ServerUrls, urlsOf } from './urls';

export interface ServerOptions {
  /** The built app. */
  readonly folder: string;
  readonly host: string;
  readonly port: number;
  /** How many reverse proxies stand in front, each adding to `X-Forwarded-For`. */
  readonly proxies: number;
  readonly redis?: RedisConnection;
}

export interface RunningServer extends ServerUrls {
  close(): Promise<void>;
}

/** The app and the relay on one port. */
export async function startServer({ folder, host, port, proxies, redis }: ServerOptions): Promise<RunningServer> {
  const files = serveFiles(folder);
  const urls = (): ServerUrls => {
    const bound = http.address();
    return bound && typeof bound === 'object' ? urlsOf(bound) : { local: '', lan: [] };
  };
  const http = createServer((request, response) => {
    const path = request.url?.split('?')[0];
    response.setHeader('X-Content-Type-Options', 'nosniff');
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    } else if (path === '/healthz') {
      const healthy = redis?.isReady() ?? true;
      sendJson(response, healthy ? 200 : 503, { status: healthy ? 'ok' : 'no-redis' });
    } else if (path === `/${INFO_PATH}`) {
      const info: RelayInfo = { protocol: PROTOCOL, lanAddress: isOwnPage(request) ? urls().lan[0] : undefined };
      // A copy of the app on a static host asks from its own origin.
      sendJson(response.setHeader('Access-Control-Allow-Origin', '*'), 200, info);
    } else {
      files(request, response);
    }
  });

  const relay = attachRelay(http, proxies, redis);
  await once(http.listen(port, host), 'listening');
  return {
    ...urls(),
    async close() {
      // Closing the transports, unlike a refusal, makes phones reconnect as soon as a relay is back.
      const closed = relay.close();
      http.closeAllConnections();
      await closed;
    },
  };
}

function sendJson(response: ServerResponse, status: number, body: object): void {
  response
    .writeHead(status, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' })
    .end(JSON.stringify(body));
}

/** Whether the request is the app's own, opened on this very machine. */
function isOwnPage({ headers, socket }: IncomingMessage): boolean {
  const direct = !headers.origin && !headers['x-forwarded-for'];
  const from = socket.remoteAddress?.replace('::ffff:', '') ?? '';
  return direct && isLoopback(from) && isLoopback(headers.host?.replace(/:\d+$/, '') ?? '');
}
