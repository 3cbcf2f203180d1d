import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Starts a program and waits until it prints that it is ready. */
export async function launch(command, args, ready, options = {}) {
  const child = spawn(command, args, { stdio: ['ignore', 'pipe', 'pipe'], ...options });
  let output = '';
  const found = await new Promise((resolve, reject) => {
    const read = (chunk) => {
      output += chunk;
      if (ready.test(output)) resolve(ready.exec(output));
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    child.once('error', (cause) => reject(new Error(`Could not start ${command}. Is it installed?`, { cause })));
    child.once('close', (status) => reject(new Error(`${command} ended with status ${status}: ${output}`)));
  });
  const ended = once(child, 'exit');
  /** Resolves with the exit status. */
  const stop = async (signal = 'SIGTERM') => {
    child.kill(signal);
    return (await ended)[0];
  };
  return { pid: child.pid, found, stop };
}

/** The built `tableside` command, on loopback. */
export async function launchTableside({ port = 0, env = {}, command = `${ROOT}lib/tableside.js` } = {}) {
  const args = [command, '--host', '127.0.0.1', '--port', String(port)];
  const { pid, found, stop } = await launch(process.execPath, args, /at http:\/\/localhost:(\d+)\//, {
    cwd: tmpdir(),
    env: { ...process.env, REDIS_URL: '', ...env },
  });
  return { pid, stop, port: Number(found[1]), url: `http://127.0.0.1:${found[1]}/` };
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** A redis-server of our own on loopback, which writes nothing to disk. */
export async function launchRedis(wanted = 0) {
  const port = wanted || (await freePort());
  const args = ['--bind', '127.0.0.1', '--port', String(port), '--save', '', '--dir', tmpdir()];
  const { pid, stop } = await launch('redis-server', args, /Ready to accept connections/);
  return { pid, stop, port, url: `redis://127.0.0.1:${port}` };
}
