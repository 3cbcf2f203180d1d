import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { readSettings } from '../../src/server/settings';
import { startupText, whyNotServing } from '../../src/server/terminal-text';
import { urlsOf } from '../../src/server/urls';
import { connectHost, serve } from './sockets';

describe('serving the app', () => {
  test('hashed files are kept for a year; the page and the service worker are checked each time', async () => {
    const { url, folder } = await serve();
    mkdirSync(join(folder, 'assets'));
    for (const name of ['sw.js', 'assets/a-1234.js']) writeFileSync(join(folder, name), '1');
    const caching = async (path) => (await fetch(url + path)).headers.get('cache-control');
    expect(await Promise.all(['', 'sw.js', 'assets/a-1234.js', 'assets/gone.js'].map(caching))).toEqual([
      'no-cache',
      'no-cache',
      'public, max-age=31536000, immutable',
      'no-store',
    ]);
  });

  test.each(['br', 'gzip', 'identity'])('a browser that takes %s gets it', async (encoding) => {
    const { url, folder } = await serve();
    writeFileSync(join(folder, 'index.html.br'), brotliCompressSync('<title>App</title>'));
    writeFileSync(join(folder, 'index.html.gz'), gzipSync('<title>App</title>'));
    const response = await fetch(url, { headers: { 'Accept-Encoding': encoding } });
    expect(response.headers.get('content-encoding') ?? 'identity').toBe(encoding);
    expect(await response.text()).toBe('<title>App</title>');
  });

  test("the policy allows our own origin and the page's own inline script, and no more", async () => {
    const { url } = await serve({}, '<script>go()</script><script src="a.js"></script>');
    const policy = (await fetch(url)).headers.get('content-security-policy');
    expect(policy).toContain(`script-src 'self' 'sha256-${createHash('sha256').update('go()').digest('base64')}';`);
    expect(policy).not.toMatch(/unsafe|\*/);
  });

  test.each([
    [404, '..%2f..%2fpackage.json', {}],
    [404, '%E0%A4%A', {}],
    [404, 'a%00b', {}],
    [405, '', { method: 'POST' }],
    [200, '', { headers: { Range: 'bytes=9-2' } }],
  ])('%i for "%s" %o, and it stays healthy', async (status, path, request) => {
    const { url } = await serve();
    expect((await fetch(url + path, request)).status).toBe(status);
    expect(await (await fetch(`${url}healthz`)).json()).toEqual({ status: 'ok' });
  });

  test('closing drops phones in the way that makes them reconnect', async () => {
    const { url, close } = await serve();
    const dropped = (await connectHost(url)).next('disconnect');
    await close();
    expect(await dropped).toContain('transport close');
  });

  test('a taken port is named', async () => {
    const port = Number(new URL((await serve()).url).port);
    const error = await serve({ port }).catch((thrown) => thrown);
    expect(whyNotServing(error, { port })).toContain(`Port ${port} is already in use`);
  });
});

describe('the command', () => {
  test('listens on loopback unless asked, and options outrank the environment', () => {
    expect(readSettings([], { HOST: '' }).value).toMatchObject({ host: '127.0.0.1', port: 4173, redisUrl: null });
    expect(readSettings([], { HOST: '::', PORT: '80' }).value).toMatchObject({ host: '::', port: 80 });
    expect(readSettings(['--lan', '-p', '0'], { PORT: '80' }).value).toMatchObject({ host: '0.0.0.0', port: 0 });
  });

  test.each([
    [['--port', '70000'], '"70000"'],
    [['--port', 'eighty'], '"eighty"'],
    [['--prot', '1'], '--prot'],
  ])('refuses %o', (args, cause) => {
    expect(readSettings(args, {}).message).toContain(cause);
  });

  test("prints the Wi-Fi's address and its QR code, and no code on loopback", () => {
    const card = (address, internal = false) => [{ address, internal, family: 'IPv4' }];
    const interfaces = { lo: card('127.0.0.1', true), docker0: card('192.0.2.9'), wlan0: card('192.0.2.5') };
    const open = startupText(urlsOf({ address: '0.0.0.0', port: 80 }, interfaces));
    expect(open).toContain('Phones on this network open http://192.0.2.5:80/');
    expect(open).toContain('█');
    const closed = startupText(urlsOf({ address: '127.0.0.1', port: 80 }, interfaces));
    expect(closed).toContain('Only this machine');
    expect(closed).not.toContain('█');
  });
});
