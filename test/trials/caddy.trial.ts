import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { Agent, get } from 'node:https';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists';
import { LIMITS } from '../../src/net/protocol/limits';
import { PROTOCOL } from '../../src/net/protocol/relay';
import { freePort, launch, launchTableside, ROOT } from '../server/processes';
import { connect, connectGuest, connectHost, exchange, forwardedFor, TIME, temporaryFolder } from '../server/sockets';
import { started } from './started';

/** The repository's Caddyfile, under options that keep Caddy on loopback and its certificates in a temporary folder. */
async function behindCaddy() {
  const tableside = await started(launchTableside({ env: { TRUST_PROXY: '1' } }));
  const [home, port] = [temporaryFolder(), await freePort()];
  const config = join(home, 'Caddyfile');
  writeFileSync(
    config,
    `{
      admin off
      default_bind 127.0.0.1
      https_port ${port}
      auto_https disable_redirects
      local_certs
      skip_install_trust
      ocsp_stapling off
    }
    import "${ROOT}Caddyfile"
    `,
  );
  const env = { PATH: process.env.PATH, HOME: home, XDG_DATA_HOME: home, DOMAIN: 'localhost', PORT: tableside.port };
  await started(launch('caddy', ['run', '--config', config], /certificate obtained successfully/, { env }));
  const ca = readFileSync(join(home, 'caddy/pki/authorities/local/root.crt'));
  const url = `https://localhost:${port}/`;
  /** Options for a client at this loopback address that trusts Caddy's authority. */
  const from = (localAddress) => ({ agent: new Agent({ ca, localAddress, family: 4 }) });
  // Caddy reports the certificate just before it starts to use it.
  await expect.poll(async () => (await read(`${url}healthz`, from('127.0.0.1'))).status).toBe(200);
  return { url, from };
}

async function read(url, options) {
  const [response] = await once(get(url, options), 'response');
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

test('the app is served over https, and keeps its headers', async () => {
  const { url, from } = await behindCaddy();
  for (const file of ['index.html', 'sw.js']) {
    expect(await read(url + file, from('127.0.0.1'))).toMatchObject({
      status: 200,
      headers: {
        'cache-control': 'no-cache',
        'content-security-policy': expect.stringContaining("default-src 'self'"),
      },
      body: readFileSync(`${ROOT}dist/${file}`, 'utf8'),
    });
  }
  expect(JSON.parse((await read(`${url}relay.json`, from('127.0.0.1'))).body)).toEqual({ protocol: PROTOCOL });
  await expect(read(url, { family: 4 }), 'nothing else trusts the authority').rejects.toThrow(/certificate/);
});

test("a room's messages pass both ways", async () => {
  const { url, from } = await behindCaddy();
  const host = await connectHost(url, undefined, from('127.0.0.2'));
  expect(await exchange(host, await connectGuest(url, host.code, from('127.0.0.3')))).toBe(TIME);
});

test("the relay limits each caller's own address, whatever the caller claims", async () => {
  const { url, from } = await behindCaddy();
  const host = await connectHost(url, undefined, from('127.0.0.1'));
  const tryCode = (room, address, claimed) =>
    connect(url, { role: 'guest', room }, { ...from(address), ...forwardedFor(claimed) }).outcome;
  const tries = range(2 * LIMITS.wrongCodesFromAddress.burst).map((at) =>
    tryCode('000000', '127.0.0.2', `192.0.2.${at}`),
  );
  expect(new Set(await Promise.all(tries))).toEqual(new Set(['wrong-code', 'too-many-joins']));
  // Three at once, since an address that is at its limit regains one try every two seconds.
  const others = await Promise.all(range(3).map(() => tryCode('000000', '127.0.0.3', '127.0.0.2')));
  expect(others).toEqual(['wrong-code', 'wrong-code', 'wrong-code']);
  expect(await tryCode(host.code, '127.0.0.3', '127.0.0.2')).toMatchObject({ room: host.room });
});
