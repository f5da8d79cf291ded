import { expect, test } from 'vitest';
import { race } from '../../src/bots/voodoo-prince/expert/race.js';
import { createRandom } from '../../src/index.js';

/** A track on which each move has a fixed worth, and all share the luck of the deal. */
function trackOf(worths, luckScale = 1) {
  const random = createRandom(1);
  const runs = worths.map(() => 0);
  let luck = 0;
  return {
    runs,
    deal() {
      luck = luckScale * random.float();
    },
    run(move) {
      runs[move]++;
      return worths[move] + luck;
    },
    work: () => 10 * runs.reduce((a, b) => a + b),
  };
}

test.each([1, 1e-6])('results overrule the ratings, on a scale of %d', (scale) => {
  expect(race([3, 0, 2], trackOf([0, 0.3 * scale, 0], scale))).toBe(1);
});

test('the ratings decide between equal results', () => {
  expect(race([1, 3, 2], trackOf([0.5, 0.5, 0.5], 0))).toBe(1);
});

test('a move that is rated far ahead is made without a deal', () => {
  const track = trackOf([1, 0]);
  expect([race([0, 20], track), track.runs]).toEqual([1, [0, 0]]);
});

test('a move that falls behind leaves its work to the others, and the work has a limit', () => {
  const track = trackOf([1, 1, 0]);
  race([0, 0, 0], track);
  expect(track.runs[0]).toBeGreaterThan(4 * track.runs[2]);
  expect(track.work()).toBeLessThan(1600);
});
