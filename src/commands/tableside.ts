#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { version } from '../../package.json';
import type { RedisConnection } from '../server/redis';
import { startServer } from '../server/server';
import { HELP, readSettings, type Settings } from '../server/settings';
import { startupText, whyNoRedis, whyNotServing } from '../server/terminal-text';

const SHUTDOWN_GRACE = 3000;

function fail(message: string, status = 1): never {
  console.error(message);
  process.exit(status);
}

async function openRedis(url: string): Promise<RedisConnection> {
  const { connectRedis } = await import('../server/redis');
  return connectRedis(url, console.warn).catch((error: unknown) => fail(whyNoRedis(error)));
}

async function serve(settings: Settings): Promise<void> {
  // This file runs from lib/, beside dist/.
  const folder = fileURLToPath(new URL('../dist', import.meta.url));
  const redis = settings.redisUrl ? await openRedis(settings.redisUrl) : undefined;
  const server = await startServer({ ...settings, folder, redis }).catch((error: unknown) =>
    fail(whyNotServing(error, settings)),
  );
  const stop = async (): Promise<void> => {
    // A sleeping phone never answers the closing handshake.
    setTimeout(() => process.exit(0), SHUTDOWN_GRACE).unref();
    await server.close();
    redis?.close();
  };
  process.once('SIGINT', stop).once('SIGTERM', stop);
  console.log(startupText(server));
}

const settings = readSettings(process.argv.slice(2), process.env);
if (!settings.ok) fail(`${settings.message}\nRun tableside --help for the options.`, 2);
else if (settings.value.task === 'help') console.log(HELP);
else if (settings.value.task === 'version') console.log(version);
else await serve(settings.value);
