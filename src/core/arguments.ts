/** Checks of the arguments that many functions take. Each throws `invalid-argument` with the argument's name. */
import { refuseData, refuseValue } from './errors.js';
import { isInteger, isRecord } from './json.js';

export function checkObject(path: string, value: unknown): void {
  if (!isRecord(value)) refuseValue('invalid-argument', path, 'Object', value);
}

export function checkArray(path: string, value: unknown): void {
  if (!Array.isArray(value)) refuseValue('invalid-argument', path, 'Array', value);
}

export function checkInteger(path: string, value: unknown, min: number, max: number): void {
  if (!isInteger(value) || value < min || value > max) {
    refuseValue('invalid-argument', path, `${min}..${max}`, value);
  }
}

/** Refuses anything but a game object. With an `id`, it must be that game, under any deck and house rules. */
export function checkGame(game: unknown, id?: string): void {
  if (!isRecord(game) || typeof game.id !== 'string' || typeof game.reduce !== 'function') {
    refuseValue('invalid-argument', 'game', 'Game', game);
  }
  if (id !== undefined && game.id !== id) {
    refuseData('invalid-argument', 'game', 'other-game', `it is the game "${game.id}", not "${id}"`);
  }
}

export function checkRandom(random: unknown): void {
  const { int, float }: { readonly int?: unknown; readonly float?: unknown } = Object(random);
  if (typeof int !== 'function' || typeof float !== 'function') {
    refuseValue('invalid-argument', 'random', 'createRandom(seed)', random);
  }
}

/** Refuses what is plainly no view, such as a state. What lies inside a view is trusted. */
export function checkView(view: unknown): void {
  if (!isRecord(view) || !Array.isArray(view.legalActions)) {
    refuseValue('invalid-argument', 'view', 'game.view(state, seat)', view);
  }
}

export function refuseMissingHook(name: string): never {
  refuseData('invalid-argument', `game.hooks.${name}`, 'missing', 'this game does not have it');
}
