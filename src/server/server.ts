import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { isLoopback } from '../net/protocol/loopback';
import { ABOUT_PATH, type About, PROTOCOL } from '../net/protocol/relay';
import { type Addresses, addressesOf } from './addresses';
import { shareRooms } from './channels';
import { serveFiles } from './files';
import type { Backplane } from './redis';
import { attachRelay } from './relay';

export interface ServerOptions {
  /** The built app. */
  readonly folder: string;
  readonly host: string;
  readonly port: number;
  /** How many reverse proxies stand in front, each adding to `X-Forwarded-For`. */
  readonly proxies: number;
  readonly backplane?: Backplane;
}

export interface RunningServer extends Addresses {
  close(): Promise<void>;
}

/** The app and the relay on one port. */
export async function startServer({ folder, host, port, proxies, backplane }: ServerOptions): Promise<RunningServer> {
  const files = serveFiles(folder);
  const addresses = (): Addresses => {
    const bound = http.address();
    return bound && typeof bound === 'object' ? addressesOf(bound) : { local: '', lan: [] };
  };
  const http = createServer((request, response) => {
    const path = request.url?.split('?')[0];
    response.setHeader('X-Content-Type-Options', 'nosniff');
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    } else if (path === '/healthz') {
      const well = backplane?.isReady() ?? true;
      sendJson(response, well ? 200 : 503, { status: well ? 'ok' : 'no-redis' });
    } else if (path === `/${ABOUT_PATH}`) {
      const about: About = { protocol: PROTOCOL, lanAddress: isOwnPage(request) ? addresses().lan[0] : undefined };
      // A copy of the app on a static host asks from its own origin.
      sendJson(response.setHeader('Access-Control-Allow-Origin', '*'), 200, about);
    } else {
      files(request, response);
    }
  });

  const relay = attachRelay(http, proxies);
  if (backplane) shareRooms(relay, backplane);
  await once(http.listen(port, host), 'listening');
  return {
    ...addresses(),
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
