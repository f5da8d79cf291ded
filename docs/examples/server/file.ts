// A text file that one server has to itself.
import { existsSync, mkdirSync, readFileSync, realpathSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { lock } from 'proper-lockfile';

export interface OwnFile {
  /** What it held when it was opened; `null` if it was not there. */
  readonly text: string | null;
  write(text: string): void;
}

// A running server renews its lock every second, and one that was killed leaves it behind. So a new server tries for
// long enough to see which it is.
const LOCKING = {
  update: 1000,
  stale: 2500,
  retries: { retries: 15, factor: 1, minTimeout: 250 },
  realpath: false,
};

const read = (path: string): string | null =>
  existsSync(path) ? new TextDecoder().decode(readFileSync(path)) : null;

/** Locks the file until this process ends. Throws if another server has it. */
export async function ownFile(name: string): Promise<OwnFile> {
  // A link and the file that it leads to must share one lock.
  const path = existsSync(name) ? realpathSync(name) : name;
  mkdirSync(dirname(path), { recursive: true });
  await lock(path, LOCKING).catch((error) => {
    if (error.code !== 'ELOCKED') throw error;
    throw new Error(`Another server is using ${name}. Give this one a file of its own with --save.`);
  });

  let known = read(path);
  function write(text: string): void {
    try {
      // A server that was suspended can wake up after another has taken its lock.
      if (read(path) !== known) throw new Error('Another program has changed it.');
      // Renaming leaves a whole file, whenever this process is killed.
      writeFileSync(`${path}.new`, text, { mode: 0o600 });
      renameSync(`${path}.new`, path);
      known = text;
    } catch (error) {
      throw new Error(`Cannot write ${name}.`, { cause: error });
    }
  }
  return { text: known, write };
}
