/** A program that speaks JSON lines, such as bot.py, as a bot for `runTournament`. */
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

function startProcess([program, ...args]) {
  const child = spawn(program, args, { stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  let reason = 'ended';
  child.on('error', (error) => {
    reason = `could not run: ${error.message}`;
  });
  // Writing to a process that has died fails, and `readLine` reports its end.
  child.stdin.on('error', () => {});

  async function readLine(limitMs) {
    let timer;
    const late = new Promise((_, reject) => {
      timer = setTimeout(() => reject(new Error(`${program} said nothing for ${limitMs} ms`)), limitMs);
    });
    const { value, done } = await Promise.race([lines.next(), late]).finally(() => clearTimeout(timer));
    if (done) throw new Error(`${program} ${reason}`);
    return value;
  }
  return { child, readLine };
}

/**
 * Starts a program, and waits until it prints `ready`. Call `close` when the tournament is over.
 *
 * A process has one request at a time, and one that is late or crashes is replaced. So a failure costs one game: no later
 * request waits behind it, or gets its answer. Give `moveTimeMs` here and not to the tournament, whose clock would also
 * count the start of the new process.
 */
export async function startBot(command, { moveTimeMs = 5000, startTimeMs = 60_000 } = {}) {
  const all = new Set();
  const idle = [];
  let requests = 0;

  function stop(worker) {
    worker.child.kill('SIGKILL');
    all.delete(worker);
  }

  async function start() {
    const worker = startProcess(command);
    all.add(worker);
    worker.child.on('exit', () => all.delete(worker));
    try {
      // Libraries may print while they load.
      while ((await worker.readLine(startTimeMs)) !== 'ready');
      return worker;
    } catch (error) {
      stop(worker);
      throw error;
    }
  }

  async function bot(view, random) {
    const id = requests++;
    const request = JSON.stringify({ id, view, seed: random.int(2 ** 32) });
    let worker = idle.pop();
    while (!all.has(worker)) worker = idle.pop() ?? (await start());
    try {
      worker.child.stdin.write(`${request}\n`);
      const answer = JSON.parse(await worker.readLine(moveTimeMs));
      if (answer?.id !== id) throw new Error(`${command[0]} wrote a line that is not the answer`);
      idle.push(worker);
      return answer.action;
    } catch (error) {
      stop(worker);
      throw error;
    }
  }

  idle.push(await start());
  return { bot, close: () => all.forEach(stop) };
}
