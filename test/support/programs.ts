/** Runs the project's programs as a user would. */
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';

/** Resolves with what a program printed. If it fails, the error has that too. */
export async function run(program, args, cwd = '.') {
  try {
    return (await promisify(execFile)(program, args, { cwd, maxBuffer: 2 ** 26 })).stdout;
  } catch (error) {
    error.message += error.stdout;
    throw error;
  }
}

const withTsx = (file, args) => ['--import', 'tsx', `docs/examples/${file}`, ...args];

export const runExample = (file, ...args) => run(process.execPath, withTsx(file, args));

/** Starts an example that serves something, and waits for the address that it prints. */
export async function startExample(file, ...args) {
  const child = spawn(process.execPath, withTsx(file, args), { stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(child, 'exit');
  const [url] = await Promise.race([once(createInterface(child.stdout), 'line'), exited]);
  if (typeof url !== 'string') throw new Error(`${file} exited with ${url}`);
  return { url, kill: () => child.kill('SIGKILL') && exited };
}
