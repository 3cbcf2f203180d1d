import { parseArgs } from 'node:util';
import { ok, type Problem, problem, type Result } from '../engine/result';

const DEFAULT_PORT = 4173;

export const HELP = `Serves the Tableside app and relays its rooms.

Usage: tableside [options]

  -p, --port <number>   Port to listen on; 0 picks a free one (PORT, or ${DEFAULT_PORT})
      --host <address>  Address to listen on (HOST, or 127.0.0.1: this machine only)
      --lan             Open it to the local network; short for --host 0.0.0.0
  -v, --version         Print the version
  -h, --help            Print this

Environment:
  REDIS_URL             Share rooms with other relays through this Redis server
  TRUST_PROXY           How many reverse proxies stand in front (0)`;

export interface Settings {
  readonly task: 'serve' | 'help' | 'version';
  readonly host: string;
  readonly port: number;
  readonly proxies: number;
  readonly redisUrl: string | null;
}

const OPTIONS = {
  port: { type: 'string', short: 'p' },
  host: { type: 'string' },
  lan: { type: 'boolean' },
  version: { type: 'boolean', short: 'v' },
  help: { type: 'boolean', short: 'h' },
} as const;

/** Options outrank the environment. An empty variable counts as unset. */
export function readSettings(args: string[], env: NodeJS.ProcessEnv): Result<Settings, Problem> {
  try {
    const { values } = parseArgs({ args, options: OPTIONS });
    return ok({
      task: values.help ? 'help' : values.version ? 'version' : 'serve',
      host: values.host || (values.lan ? '0.0.0.0' : env.HOST || '127.0.0.1'),
      port: wholeNumber('The port', values.port ?? (env.PORT || String(DEFAULT_PORT)), 65_535),
      proxies: wholeNumber('TRUST_PROXY', env.TRUST_PROXY || '0', 9),
      redisUrl: env.REDIS_URL || null,
    });
  } catch (error) {
    return problem('bad-option', error instanceof Error ? error.message : String(error));
  }
}

function wholeNumber(name: string, text: string, most: number): number {
  if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
  throw new RangeError(`${name} must be a whole number from 0 to ${most}, not "${text}".`);
}
