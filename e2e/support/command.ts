import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';

const COMMAND = resolve('dist/lib/cli.js');

/** Runs the built command to its end. */
export function sheetcade(...args: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...args], {
    encoding: 'utf8',
    maxBuffer: 1e8,
    timeout: 50_000,
  });
  return {
    status,
    stdout,
    stderr,
    get json() {
      return JSON.parse(stdout);
    },
  };
}

/** Starts `sheetcade play`, on a free port unless the arguments name one. Call `stop` when done. */
export const servePlay = (...args: string[]) => servePlayFrom(COMMAND, ...args);

export async function servePlayFrom(command: string, ...args: string[]) {
  const child = spawn(process.execPath, [command, 'play', '--port', '0', '--no-open', ...args]);
  let output = '';
  const url = await new Promise<string>((resolve, reject) => {
    child.stderr.on('data', (chunk) => (output += chunk));
    child.stdout.on('data', (chunk) => {
      const address = /(http:\S+)\n/.exec((output += chunk));
      if (address) resolve(address[1]);
    });
    child.on('exit', () => reject(new Error(output)));
  });
  const stop = () => (child.kill() ? once(child, 'exit') : undefined);
  return { url, port: Number(new URL(url).port), output: () => output, stop };
}
