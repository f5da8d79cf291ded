import { utf8fromString, utf8fromStringLoose } from '@exodus/bytes/utf8.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { refuse, refuseValue } from './errors.js';
import { isInteger } from './json.js';
import type { Seed } from './types.js';

const MAX_SEED_LENGTH = 1024;
export const SEED_NOTATION: string = `string (<=${MAX_SEED_LENGTH}, well-formed) | safe integer`;

/** With the `u` flag a pair of surrogates is one character, so this finds only lone ones. */
const LONE_SURROGATE = /[\ud800-\udfff]/u;

export function isSeed(value: unknown): value is Seed {
  if (typeof value !== 'string') return isInteger(value);
  // A lone surrogate has no UTF-8 form, so two seeds that differ only there would give the same game.
  if (value.length > 2 * MAX_SEED_LENGTH || LONE_SURROGATE.test(value)) return false;
  return value.length <= MAX_SEED_LENGTH || [...value].length <= MAX_SEED_LENGTH;
}

export function checkSeed(path: string, value: unknown): Seed {
  return isSeed(value) ? value : refuseValue('invalid-argument', path, SEED_NOTATION, value);
}

/** Web Crypto, on the engines that have it. */
declare const crypto: { getRandomValues?(bytes: Uint8Array): unknown } | null | undefined;

const NO_WEB_CRYPTO: string =
  'randomSeed() needs Web Crypto (crypto.getRandomValues), and this engine has none. In React Native, install ' +
  'react-native-get-random-values and import it first. Elsewhere, install a Web Crypto polyfill, or pass a seed ' +
  "from the host's own secure generator.";

/**
 * A new secret seed of 128 bits, from Web Crypto. A seed that people can guess gives the cards away, so without Web
 * Crypto it throws `no-secure-random`, which says what to install.
 */
export function randomSeed(): string {
  if (typeof crypto === 'undefined' || typeof crypto?.getRandomValues !== 'function') {
    refuse({ code: 'no-secure-random', message: NO_WEB_CRYPTO });
  }
  const bytes = new Uint8Array(16);
  crypto.getRandomValues(bytes);
  return bytesToHex(bytes);
}

/** SHA-256 of some text, in hexadecimal. */
export function hashText(text: string): string {
  return bytesToHex(sha256(utf8fromStringLoose(text)));
}

/** Gives uniform integers from 0 to `n - 1`. */
export type Draw = (n: number) => number;

/**
 * The stream of draws that a seed gives for one purpose, for `n` up to 65,536. Stored games depend on every
 * detail here: block `i` is the SHA-256 of `i` in four big-endian bytes and then `label:seed` in UTF-8. A draw takes
 * one byte (two if `n` is above 256), skipping values that would make some remainders more likely.
 */
export function stream(seed: Seed, label: string): Draw {
  const message = utf8fromString(`####${label}:${seed}`);
  let block: Uint8Array;
  let blocks = 0;
  let used = 32;
  const nextByte = (): number => {
    if (used === 32) {
      for (let byte = 0; byte < 4; byte++) message[byte] = blocks >>> (24 - 8 * byte);
      block = sha256(message);
      blocks++;
      used = 0;
    }
    return block[used++];
  };
  return (n) => {
    const range = n > 256 ? 65_536 : 256;
    for (;;) {
      const value = n > 256 ? nextByte() * 256 + nextByte() : nextByte();
      // The first test spares most draws a division.
      if (value <= range - n || value < range - (range % n)) return value % n;
    }
  };
}

/** A shuffled copy, by Fisher and Yates' method. It stops once the first `count` places are decided. */
export function shuffled<T>(items: readonly T[], draw: Draw, count: number = items.length - 1): T[] {
  const list = items.slice();
  for (let place = 0; place < count; place++) {
    const picked = place + draw(list.length - place);
    const item = list[picked];
    list[picked] = list[place];
    list[place] = item;
  }
  return list;
}
