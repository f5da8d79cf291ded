import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import type { Seed } from '../types/game.js';
import { refuseValue } from './errors.js';
import { isInteger } from './json.js';

const MAX_SEED_LENGTH = 1024;
export const SEED_NOTATION: string = `string (<=${MAX_SEED_LENGTH}, well-formed) | safe integer`;

export function isSeed(value: unknown): value is Seed {
  if (typeof value !== 'string') return isInteger(value);
  // A lone surrogate has no UTF-8 form, so two seeds that differ only there would give the same game.
  return (
    value.length <= 2 * MAX_SEED_LENGTH && [...value].length <= MAX_SEED_LENGTH && !/\p{Cs}/u.test(value)
  );
}

export function checkSeed(path: string, value: unknown): Seed {
  return isSeed(value) ? value : refuseValue('invalid-argument', path, SEED_NOTATION, value);
}

/** A new secret seed of 128 bits, from Web Crypto. A seed that people can guess gives the cards away. */
export function randomSeed(): string {
  return bytesToHex(crypto.getRandomValues(new Uint8Array(16)));
}

const encoder: TextEncoder = /* @__PURE__ */ new TextEncoder();

/** Room for a label and the longest seed. Encoding into it takes a fraction of the time that `encode` does. */
const scratch: Uint8Array = /* @__PURE__ */ new Uint8Array(100 + 4 * MAX_SEED_LENGTH);

/** SHA-256 of some text, in hexadecimal. */
export function hashText(text: string): string {
  return bytesToHex(sha256(encoder.encode(text)));
}

/** Gives uniform integers from 0 to `n - 1`. */
export type Draw = (n: number) => number;

/**
 * The stream of draws that a seed gives for one purpose, for `n` up to 65,536. Stored games depend on every
 * detail here: block `i` is the SHA-256 of `i` in four big-endian bytes and then `label:seed` in UTF-8. A draw takes
 * one byte (two if `n` is above 256), skipping values that would make some remainders more likely.
 */
export function stream(seed: Seed, label: string): Draw {
  const message = scratch.slice(0, encoder.encodeInto(`####${label}:${seed}`, scratch).written);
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
      if (value < range - (range % n)) return value % n;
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
