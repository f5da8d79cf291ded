// From what people type to entries.
import { RulesError } from 'tablerules';
import { parseCard, parseColor } from 'tablerules/voodoo-prince';
import { type Entry, Refusal } from './table.js';

const SEPARATOR = /[,、;\t]/;
/** Points begin with their word, or with a number that no colour follows. */
const POINTS = /^(?:points?|점수)[\s:]*(?=[\d-]|$)|^(?=\d+(?: \d|$))/;
const TRICK = /^(trick|split|트릭|스플릿):? (.+)$/;
const SPLIT_AFTER_NAME = /^(.+) (?:split|스플릿)$/;

/** Text without what makes no difference: letter case, the width of letters, spare spaces and a full stop. */
export function plain(text: string): string {
  const visible = text.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  return visible
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[.。]$/, '');
}

/** The entries of a line. Points may have commas between them, so they go on up to the name that ends them. */
export function splitLine(line: string): string[] {
  const entries: string[] = [];
  for (const part of line.normalize('NFKC').split(SEPARATOR).filter(plain)) {
    const last = plain(entries.at(-1) ?? '');
    const goesOn = POINTS.test(last) && /^[\d ]*$/.test(last.replace(POINTS, ''));
    entries.push(goesOn ? `${entries.pop()} ${part.trim()}` : part.trim());
  }
  return entries;
}

/** Refuses names that could not be typed, or told apart. */
export function checkNames(names: readonly string[]): void {
  const areEntries = names.every((name) => plain(name) !== '' && !SEPARATOR.test(name.normalize('NFKC')));
  if (!areEntries) throw new Refusal('A name cannot be blank, or hold a comma, a semicolon or a tab.');
  if (new Set(names.map(plain)).size < names.length) throw new Refusal('Two players have the same name.');
}

function seatOf(name: string, names: readonly string[]): number {
  const seat = names.map(plain).indexOf(name);
  if (seat < 0) throw new Refusal(`Nobody is called "${name}". The players are ${names.join(', ')}.`);
  return seat;
}

function parsePoints(text: string, names: readonly string[]): Entry {
  const words = text.split(' ');
  const numbers = words.slice(0, names.length);
  const name = words.slice(names.length).join(' ');
  if (!name || !numbers.every((word) => /^\d{1,3}$/.test(word))) {
    throw new Refusal(`Type the points of ${names.join(', ')}, and then who was left in.`);
  }
  return { type: 'points', result: { points: numbers.map(Number), lastPlayer: seatOf(name, names) } };
}

/** What a parser of the library makes of the text, or `null`. */
function tryParse<T>(parse: (text: string) => T, text: string): T | null {
  try {
    return parse(text);
  } catch (error) {
    if (error instanceof RulesError) return null;
    throw error;
  }
}

export function parseEntry(typed: string, names: readonly string[]): Entry {
  const text = plain(typed);
  const trump = tryParse(parseColor, text);
  const card = tryParse(parseCard, text);
  const isNew = text === 'new' || text === '새 게임';
  if (names.map(plain).includes(text)) {
    if (!trump && !card && !isNew) return { type: 'trick', winner: seatOf(text, names), split: false };
    throw new Refusal(
      `"${typed}" has two meanings. Type "trick ${typed}" for the player, or spell it another way.`,
    );
  }
  if (trump) return { type: 'trump', trump };
  if (card) return { type: 'card', card };
  if (isNew) return { type: 'new' };
  if (POINTS.test(text)) return parsePoints(text.replace(POINTS, ''), names);
  const [, word, name] = TRICK.exec(text) ?? [];
  if (name)
    return { type: 'trick', winner: seatOf(name, names), split: word === 'split' || word === '스플릿' };
  const [, splitter] = SPLIT_AFTER_NAME.exec(text) ?? [];
  if (splitter) return { type: 'trick', winner: seatOf(splitter, names), split: true };
  throw new Refusal(`"${typed}" is no colour, card or player. Put commas between entries, or type "help".`);
}
