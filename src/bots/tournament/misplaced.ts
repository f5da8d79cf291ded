/** Options that were given in the wrong place. One is refused only if its value is not the one in effect. */
import { checkMisplaced } from '../../core/arguments.js';
import { RulesError } from '../../core/errors.js';
import type { Game } from '../../core/game.js';
import { hasKey, isRecord, sameJson } from '../../core/json.js';
import { isSeed } from '../../core/seed.js';
import type { BaseOptions, Seed } from '../../types/game.js';

/** Refuses an option, if it is there at all. */
export function checkAbsent(path: string, given: unknown, home: string): void {
  checkMisplaced(path, given ?? undefined, undefined, home);
}

export function checkMisplacedSeed(path: string, given: unknown, inEffect: Seed, home: string): void {
  checkMisplaced(path, isSeed(given) ? String(given) : given, String(inEffect), home);
}

/** Whether all that is given is so in `whole`, which may have defaults filled in. */
function isPartOf(given: unknown, whole: unknown): boolean {
  if (Array.isArray(given) && Array.isArray(whole)) {
    return given.length === whole.length && whole.every((item, index) => isPartOf(given[index], item));
  }
  if (!isRecord(given) || !isRecord(whole)) return given === undefined || given === whole;
  return Object.keys(given).every((key) => isPartOf(given[key], whole[key]));
}

/** Whether a key is one of the game object's own settings, with a value that this game object does not have. */
function changesGame(game: Game, key: string, value: unknown): boolean {
  if (key === 'deck' && 'deck' in game && isRecord(value)) {
    return !isPartOf(value, game.deck) && !isPartOf(value, game.deckRef);
  }
  const { houseRules } = game;
  if (houseRules === undefined) return false;
  if (key === 'houseRules') return isRecord(value) && !isPartOf(value, houseRules);
  return hasKey(houseRules, key) && !isPartOf({ [key]: value }, houseRules);
}

/** Only a game knows its options and their defaults, so this asks it: it sets up with the key and without. */
function changesSetup(game: Game, options: BaseOptions, key: string, value: unknown): boolean {
  try {
    return !sameJson(game.setup(options), game.setup({ ...options, [key]: value }));
  } catch (error) {
    const issues = error instanceof RulesError && 'issues' in error.fault ? error.fault.issues : [];
    // An unknown key inside the value shows that the game knows the key itself.
    return !issues.some(({ reason, path }) => reason === 'unknown-key' && !path.startsWith(`${key}.`));
  }
}

/**
 * Refuses the keys of `extras` that are options or house rules of the game. `setups` are what `setup` is given, and
 * `home` is where its options belong. `prefix` starts each path. Any other key is ignored.
 */
export function checkGameKeys(
  game: Game,
  setups: readonly BaseOptions[],
  extras: object,
  home: string,
  prefix: string = '',
): void {
  for (const [key, value] of Object.entries(extras)) {
    if (value === undefined) continue;
    if (changesGame(game, key, value)) checkAbsent(prefix + key, value, 'the call that makes the game');
    // A game that keeps or refuses every key alike does not tell which are its options.
    const isOption = (options: BaseOptions): boolean =>
      changesSetup(game, options, key, value) && !changesSetup(game, options, 'noSuchOption', value);
    if (setups.some(isOption)) checkAbsent(prefix + key, value, home);
  }
}
