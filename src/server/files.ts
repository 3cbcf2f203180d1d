import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';

/** Vite and Workbox put a hash of the content in these names. All else, the service worker above all, is checked. */
const HASHED = /^\/assets\//;

/** Serves the built app, from the compressed copies beside each file where the browser takes them. */
export function serveFiles(folder: string): RequestListener {
  const policy = contentSecurityPolicy(readFileSync(join(folder, 'index.html'), 'utf8'));
  // `dev` looks at the disk on each request, so a new build can replace the files under a running server.
  const send = sirv(folder, { dev: true, etag: true, brotli: true, gzip: true });
  return (request, response) => {
    response.setHeader('Content-Security-Policy', policy);
    response.setHeader('Referrer-Policy', 'no-referrer');
    response.setHeader('Vary', 'Accept-Encoding');
    response.setHeader(
      'Cache-Control',
      HASHED.test(request.url ?? '') ? 'public, max-age=31536000, immutable' : 'no-cache',
    );
    // No file here is large enough to need ranges, and sirv throws on one that runs backwards.
    request.headers.range = undefined;
    send(request, response, () => {
      response.writeHead(404, { 'Content-Type': 'text/plain', 'Cache-Control': 'no-store' }).end('Not found\n');
    });
  };
}

/** Nothing from another origin, and nothing inline but what the page was built with. */
function contentSecurityPolicy(page: string): string {
  const inline = (tag: string): string[] =>
    Array.from(page.matchAll(new RegExp(`<${tag}[^>]*>(.*?)</${tag}>`, 'gs')))
      .flatMap(([, content]) => content || [])
      .map((content) => `'sha256-${createHash('sha256').update(content).digest('base64')}'`);
  return [
    "default-src 'self'",
    ["script-src 'self'", ...inline('script')].join(' '),
    ["style-src 'self'", ...inline('style')].join(' '),
    "img-src 'self' data: blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ');
}
