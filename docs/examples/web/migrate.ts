// Brings what the pages of releases 1.0 and 1.1 stored up to date. The library opens their records as they are.
import { read, readAll, write } from './storage.js';
import { keyOf } from './use-save.js';

/** Marshmallow Test shared the save of Voodoo Prince. No other game on those pages had a target score. */
function moveMarshmallowGames(): void {
  const keyOfChosenGame = keyOf(read('game') ?? 'voodoo-prince');
  for (const [key, text] of readAll()) {
    const newKey = key.replace(/^voodoo-prince(?=$|\?)/, 'marshmallow-test');
    const isMarshmallow = text.startsWith('{"format":2,') && text.includes('"targetScore":20');
    if (newKey === key || !isMarshmallow || read(newKey) !== null) continue;
    localStorage.setItem(newKey, text);
    localStorage.removeItem(key);
    if (key === keyOfChosenGame) write('game', 'marshmallow-test');
  }
}

/** The three kinds of opponent that there were, and the level that takes the place of each. */
const LEVELS = new Map([
  ['beginner', 1],
  ['regular', 5],
  ['expert', 8],
]);

export function migrate(): void {
  const level = LEVELS.get(read('opponents') ?? '');
  if (level) write('opponents', String(level));
  try {
    moveMarshmallowGames();
  } catch {
    // Storage is full. The game stays where it is, and opens there under its own rules.
  }
}
