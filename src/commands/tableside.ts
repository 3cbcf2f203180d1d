#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { version } from '../../package.json';
import type { Backplane } from '../server/redis';
import { startServer } from '../server/server';
import { HELP, readSettings, type Settings } from '../server/settings';
import { greeting, whyNoRedis, whyNotServing } from '../server/wording';

const SHUTDOWN_GRACE = 3000;

function fail(message: string, status = 1): never {
  console.error(message);
  process.exit(status);
}

async function openBackplane(url: string): Promise<Backplane> {
  const { connectRedis } = await import('../server/redis');
  return connectRedis(url, console.warn).catch((error: unknown) => fail(whyNoRedis(error)));
}

async function serve(settings: Settings): Promise<void> {
  // This file runs from lib/, beside dist/.
  const folder = fileURLToPath(new URL('../dist', import.meta.url));
  const backplane = settings.redisUrl ? await openBackplane(settings.redisUrl) : undefined;
  const server = await startServer({ ...settings, folder, backplane }).catch((error: unknown) =>
    fail(whyNotServing(error, settings)),
  );
  const stop = async (): Promise<void> => {
    // A sleeping phone never answers the closing handshake.
    setTimeout(() => process.exit(0), SHUTDOWN_GRACE).unref();
    await server.close();
    backplane?.close();
  };
  process.once('SIGINT', stop).once('SIGTERM', stop);
  console.log(greeting(server));
}

const settings = readSettings(process.argv.slice(2), process.env);
if (!settings.ok) fail(`${settings.message}\nRun tableside --help for the options.`, 2);
else if (settings.value.task === 'help') console.log(HELP);
else if (settings.value.task === 'version') console.log(version);
else await serve(settings.value);
