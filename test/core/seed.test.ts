import { createHash } from 'node:crypto';
import * as fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { hashText, shuffled, stream } from '../../src/core/seed.js';
import { createRandom, randomSeed, ruleMakingPoker, voodooPrince } from '../../src/index.js';
import { drawsOf } from '../reference/shuffle.js';
import { faultOf, issueOf, looksEven, permutations, range } from '../support/checks.js';

test('a stream is SHA-256 of the whole seed in counter mode', () => {
  const seeds = fc.oneof(fc.string({ unit: 'binary' }), fc.maxSafeInteger(), fc.constant('😀'.repeat(1024)));
  const bound = fc.oneof(fc.integer({ min: 1, max: 1000 }), fc.constantFrom(129, 256, 257, 65_536));
  const property = fc.property(seeds, fc.array(bound, { minLength: 100, maxLength: 200 }), (seed, bounds) => {
    expect(bounds.map(stream(seed, 'test'))).toEqual(bounds.map(drawsOf(seed, 'test')));
  });
  fc.assert(property);
});

test('text is hashed as UTF-8, with a replacement for each lone surrogate', () => {
  const edges = fc.constantFrom(...'\x7f\x80\u07ff\u0800\uffff\u{10000}\u{10ffff}', '\ud800', '\udfff');
  const unit = fc.oneof(edges, fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }));
  const property = fc.property(fc.string({ unit, maxLength: 500, size: 'max' }), (text) => {
    expect(hashText(text)).toBe(createHash('sha256').update(text).digest('hex'));
  });
  fc.assert(property);
});

test('a shuffle is uniform over all orders', () => {
  const orders = range(4000).map((seed) => `${shuffled(range(4), stream(seed, 'test'))}`);
  expect(looksEven(orders, permutations(range(4)).map(String))).toBe(true);
});

test('randomSeed gives 128 new bits', () => {
  const seeds = range(100).map(randomSeed);
  expect(new Set(seeds).size).toBe(100);
  expect(seeds.filter((seed) => !/^[0-9a-f]{32}$/.test(seed))).toEqual([]);
});

test.each([undefined, null, {}])('randomSeed says what to install when crypto is %j', (crypto) => {
  vi.stubGlobal('crypto', crypto);
  onTestFinished(() => vi.unstubAllGlobals());
  expect(faultOf(randomSeed).code).toBe('no-secure-random');
  expect(faultOf(randomSeed).message).toContain('install react-native-get-random-values');
});

describe.each([voodooPrince, ruleMakingPoker])('in $id', (game) => {
  const view = (seed) => game.view(game.setup({ players: 5, seed }), 0);

  test("1 and '1' are one seed, and the last character of a long seed counts", () => {
    expect(game.setup({ players: 2, seed: 1 })).toEqual(game.setup({ players: 2, seed: '1' }));
    expect(view('😀'.repeat(1024))).not.toEqual(view(`${'😀'.repeat(1023)}😁`));
  });

  test.each([0.5, 2 ** 53, Number.NaN, null, 'x'.repeat(1025), '\uD800'])('seed %# is refused', (seed) => {
    expect(issueOf(() => view(seed))).toContain(
      'invalid-options | seed | invalid-value | expected string (<=1024',
    );
    expect(issueOf(() => createRandom(seed))).toContain('invalid-argument | seed | invalid-value');
  });
});

describe('createRandom', () => {
  const draws = (seed, draw, count = 6000) => range(count).fill(createRandom(seed)).map(draw);

  test('repeats for a seed, and differs between seeds', () => {
    const [one, same, other] = [1, '1', 2].map((seed) => draws(seed, (random) => random.float(), 5));
    expect(same).toEqual(one);
    expect(other).not.toEqual(one);
  });

  test.each([1, 2, 7, 100])('int(%i) is uniform', (n) => {
    expect(
      looksEven(
        draws(n, (random) => random.int(n)),
        range(n),
      ),
    ).toBe(true);
  });

  // Without rejection, every third result below 12,288 would be a fifth more likely than the others.
  test.each([3 * 2 ** 12, 3 * 2 ** 14, 3 * 2 ** 51])(
    'int(%i) is uniform in its low and its high part',
    (n) => {
      const values = draws(1, (random) => random.int(n), 30_000);
      expect(
        looksEven(
          values.map((value) => `${value % 3}${Math.floor((3 * value) / n)}`),
          '00 01 02 10 11 12 20 21 22'.split(' '),
        ),
      ).toBe(true);
    },
  );

  test('float is uniform in its first and its last bits', () => {
    const values = draws(1, (random) => random.float());
    expect(
      looksEven(
        values.map((value) => Math.floor(value * 64)),
        range(64),
      ),
    ).toBe(true);
    expect(
      looksEven(
        values.map((value) => (value * 2 ** 53) % 64),
        range(64),
      ),
    ).toBe(true);
  });

  test.each([0, -1, 1.5, 2 ** 53, '3'])('int(%j) is refused', (n) => {
    expect(issueOf(() => createRandom(1).int(n))).toContain('invalid-argument | n | invalid-value');
  });
});
