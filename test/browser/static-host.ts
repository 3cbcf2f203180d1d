import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';

const FOLDER = '/games/tableside';

/** The built app under one folder and 404 for all else, with no rewrites and no relay. */
export async function serveStatically() {
  const files = sirv(join(import.meta.dirname, '../../dist'));
  const strays = [];
  const server = createServer((request, response) => {
    if (request.url.startsWith(`${FOLDER}/`)) {
      files(Object.assign(request, { url: request.url.slice(FOLDER.length) }), response);
    } else {
      strays.push(request.url);
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    strays,
    url: `http://127.0.0.1:${server.address().port}${FOLDER}/`,
    close: () => void server.close().closeAllConnections(),
  };
}
