import { refuseValue } from './errors.js';
import { times } from './lists.js';
import { checkSeed, stream } from './seed.js';
import type { Seed } from './types.js';

/** A source of randomness for bots and for `sample`. */
export interface Random {
  /** A uniform integer from 0 to `n - 1`. */
  int(n: number): number;
  /** A uniform number from 0 up to, but not including, 1. */
  float(): number;
}

/** One step of Chris Doty-Humphrey's sfc32 generator. */
function next(words: Int32Array): number {
  const b = words[1];
  const c = words[2];
  const result = (words[0] + b + words[3]++) | 0;
  words[0] = b ^ (b >>> 9);
  words[1] = c + (c << 3);
  words[2] = ((c << 21) | (c >>> 11)) + result;
  return result;
}

function next53(words: Int32Array): number {
  return (next(words) >>> 11) * 2 ** 32 + (next(words) >>> 0);
}

/** Lemire's multiply-and-shift on 16 bits, which stays in integer arithmetic. */
function smallInt(words: Int32Array, n: number): number {
  for (;;) {
    const product = Math.imul(next(words) >>> 16, n);
    const low = product & 0xffff;
    if (low >= n || low >= 0x10000 % n) return product >>> 16;
  }
}

function largeInt(words: Int32Array, n: number): number {
  if (!Number.isSafeInteger(n) || n < 1) refuseValue('invalid-argument', 'n', 'safe integer >=1', n);
  for (;;) {
    const value = next53(words);
    if (value < 2 ** 53 - (2 ** 53 % n)) return value % n;
  }
}

/**
 * A fast generator for bots and `sample`. It is not cryptographic, and games never shuffle with it.
 *
 * @example
 * ```ts
 * import { createRandom } from 'tablerules';
 *
 * const random = createRandom('my bot');
 * console.log(random.int(6) + 1);
 * ```
 */
export function createRandom(seed: Seed): Random {
  const draw = stream(checkSeed('seed', seed), 'random');
  const words = Int32Array.from(times(4, () => (draw(65_536) << 16) | draw(65_536)));
  return {
    int: (n) => ((n & 0x3fff) === n && n > 0 ? smallInt(words, n) : largeInt(words, n)),
    float: () => next53(words) / 2 ** 53,
  };
}

/** The seed of a sampled state, which decides its future shuffles. */
export function seedFrom(random: Random): string {
  return times(4, () => random.int(2 ** 30).toString(36)).join('-');
}
