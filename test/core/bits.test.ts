import assert from 'node:assert/strict';
import { test } from 'vitest';
import { countBits, highestBit, listBits, lowestBit, nthBit } from '../../src/core/bits.js';
import { range } from '../support/checks.js';

test('the bit tricks agree with a plain list on every 16-bit mask', () => {
  for (const mask of range(65_535, 1)) {
    const bits = range(16).filter((bit) => Math.floor(mask / 2 ** bit) % 2 === 1);
    assert.equal(
      [
        listBits(mask),
        bits.map((_, n) => nthBit(mask, n)),
        countBits(mask),
        lowestBit(mask),
        highestBit(mask),
      ].join(' '),
      [bits, bits, bits.length, bits[0], bits.at(-1)].join(' '),
    );
  }
});
