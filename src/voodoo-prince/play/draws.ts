/** Draws from the caller's generator. One that is out of range would deal or play cards that do not exist. */
import { refuseData } from '../../core/errors.js';
import type { Random } from '../../core/random.js';

function refuseDraw(): never {
  const message = 'it gave a number out of range: use createRandom(seed)';
  refuseData('invalid-argument', 'random', 'invalid-value', message, 'createRandom(seed)');
}

export function drawIndex(random: Random, count: number): number {
  const index = random.int(count);
  return index >>> 0 === index && index < count ? index : refuseDraw();
}

export function drawFraction(random: Random): number {
  const fraction = random.float();
  if (!(fraction >= 0 && fraction < 1)) refuseDraw();
  return fraction;
}
