import { renderUnicodeCompact } from 'uqr';
import type { Settings } from './settings';
import type { ServerUrls } from './urls';

/** Bright on black whatever the terminal's theme, since a camera may not read an inverted code. */
function forTerminal(code: string): string {
  return process.stdout.isTTY ? code.replace(/^.+$/gm, '\x1b[97;40m$&\x1b[0m') : code;
}

export function startupText({ local, lan }: ServerUrls): string {
  const [likeliest, ...others] = lan;
  const opening = `Tableside is at ${local}`;
  if (!likeliest) {
    const command = process.env.npm_lifecycle_event === 'start' ? 'npm start -- --lan' : 'tableside --lan';
    return `${opening}\nOnly this machine can reach it. For phones, join a network and run: ${command}`;
  }
  return [
    opening,
    `Phones on this network open ${likeliest}`,
    ...others.map((address) => `or perhaps ${address}`),
    '',
    forTerminal(renderUnicodeCompact(likeliest, { border: 2 })),
    '',
    'A plain-http address keeps a history of its own, and installing or playing offline needs https.',
  ].join('\n');
}

function errorCodeOf(error: unknown): unknown {
  return error instanceof Error && 'code' in error ? error.code : null;
}

function causeOf(error: unknown): string {
  return (error instanceof Error && error.message) || String(errorCodeOf(error) ?? error);
}

export function whyNotServing(error: unknown, { host, port }: Settings): string {
  switch (errorCodeOf(error)) {
    case 'EADDRINUSE':
      return `Port ${port} is already in use. Stop what is using it, or choose another with --port or PORT.`;
    case 'EACCES':
      return `This user may not listen on port ${port}. Choose one above 1023 with --port or PORT.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `"${host}" is not an address of this machine. Check --host and HOST.`;
    case 'ENOENT':
      return 'The app has not been built. Run: npm run build';
    default:
      return `Tableside could not start: ${causeOf(error)}`;
  }
}

/** Leaves out the address itself, which may hold a password. */
export function whyNoRedis(error: unknown): string {
  return `Could not connect to the Redis server in REDIS_URL: ${causeOf(error)}`;
}
