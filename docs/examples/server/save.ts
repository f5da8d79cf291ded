// The table on disk. All of it is secret: the record holds the seed, and a token is the key to a seat.
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { type Game, type GameRecord, replay } from 'tablerules';

export interface Save {
  readonly record: GameRecord;
  /** By seat; `null` for a seat that nobody has taken. */
  readonly tokens: readonly (string | null)[];
}

function areTokens(tokens: unknown, players: number): boolean {
  if (!Array.isArray(tokens) || tokens.length !== players) return false;
  const taken = tokens.filter((token) => token !== null);
  return (
    taken.every((token) => typeof token === 'string' && token !== '') && new Set(taken).size === taken.length
  );
}

/** Gives `null` if there is no such file. A file that cannot be used is an error, and is left as it is. */
export function readSave(path: string, game: Game): Save | null {
  if (!existsSync(path)) return null;
  try {
    const { record, tokens } = { ...JSON.parse(readFileSync(path, 'utf8')) };
    replay(game, record);
    if (!areTokens(tokens, record.options.players)) throw new Error('Its tokens are damaged.');
    return { record, tokens };
  } catch (error) {
    throw new Error(`Cannot open ${path}. ${(error as Error).message}`);
  }
}

/** Writes by renaming, so that a crash leaves a whole file. */
export function writeSave(path: string, save: Save): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(`${path}.new`, JSON.stringify(save), { mode: 0o600 });
    renameSync(`${path}.new`, path);
  } catch (error) {
    throw new Error(`Cannot write ${path}. ${(error as Error).message}`);
  }
}
