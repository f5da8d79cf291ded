// The file that lets the score keeper go on after it was closed or killed.
import { existsSync, readFileSync, realpathSync, renameSync, writeFileSync } from 'node:fs';
import { Refusal } from './table.js';

export interface Save {
  readonly names: readonly string[];
  readonly rounds: number;
  /** As they were typed. */
  readonly entries: readonly string[];
}

export interface SaveFile {
  /** What it held when it was opened; `null` if it was not there. */
  readonly saved: Save | null;
  write(save: Save): void;
}

function areTexts(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((item) => typeof item === 'string');
}

function parseSave(text: string): Save {
  const { names, rounds, entries } = { ...JSON.parse(text) };
  if (areTexts(names) && Number.isInteger(rounds) && areTexts(entries)) return { names, rounds, entries };
  throw new Error('It needs "names" and "entries" as lists of text, and "rounds" as a number.');
}

/** Runs `work`, and says which file it was if that fails. */
export function blaming<T>(problem: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new Refusal(`${problem} ${error instanceof Error ? error.message : error}`);
  }
}

export function openSave(name: string): SaveFile {
  const path = existsSync(name) ? realpathSync(name) : name;
  const read = (): string | null =>
    existsSync(path) ? new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path)) : null;
  let known: string | null = null;
  const saved = blaming(`Cannot open ${name}.`, () => {
    known = read();
    return known === null ? null : parseSave(known);
  });
  const write = (save: Save): void =>
    blaming(`Cannot write ${name}, so the last line is not entered.`, () => {
      if (read() !== known)
        throw new Error('Another program has changed it. Start again to go on from there.');
      const text = `${JSON.stringify(save, null, 2)}\n`;
      // Renaming leaves a whole file, whenever this process is killed.
      writeFileSync(`${path}.new`, text, { flush: true });
      renameSync(`${path}.new`, path);
      known = text;
    });
  return { saved, write };
}
