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

/**
 * Starts a program that runs for a while. `lines` and `errors` grow with what it prints, and `exited` gives its code.
 * End it with `kill`.
 */
export function start(program, args) {
  const child = spawn(program, args);
  const exited = once(child, 'close').then(([code]) => code);
  const [lines, errors] = [[], []];
  const output = createInterface(child.stdout).on('line', (line) => lines.push(line));
  createInterface(child.stderr).on('line', (line) => errors.push(line));
  const type = (line) => child.stdin.write(`${line}\n`);
  function kill() {
    child.kill('SIGKILL');
    return exited;
  }
  return { output, lines, errors, exited, type, kill };
}

export const spawnExample = (file, ...args) => start(process.execPath, withTsx(file, args));

/** Waits for the address that a started program prints. */
export async function whenServing(program) {
  await Promise.race([once(program.output, 'line'), program.exited]);
  const [url] = program.lines;
  if (url === undefined) throw new Error(`It exited: ${program.errors.join('\n')}`);
  return { ...program, url };
}

/** Starts an example that serves something. */
export const startExample = (file, ...args) => whenServing(spawnExample(file, ...args));
