import { expect, test } from 'vitest';
import { pickMove } from '../../src/bots/voodoo-prince/expert/contest.js';
import { createRandom } from '../../src/index.js';

/** Trials in which each move has a fixed worth, and its own luck of a given size. */
function trialsOf(worths, { luck = 0.3, work = 5 } = {}) {
  const random = createRandom(1);
  const runs = worths.map(() => 0);
  return {
    runs,
    deal() {},
    run(move) {
      runs[move]++;
      return worths[move] + luck * random.float();
    },
    workPerRun: () => work,
  };
}

function runsOf(ratings, worths, options) {
  const trials = trialsOf(worths, options);
  pickMove(ratings, trials);
  return trials.runs;
}

test('results overrule the ratings', () => {
  expect(pickMove([3, 0, 2], trialsOf([0, 0.3, 0]))).toBe(1);
});

test('the ratings decide between equal results', () => {
  expect(pickMove([1, 3, 2], trialsOf([0.5, 0.5, 0.5], { luck: 0 }))).toBe(1);
});

test('a move that is rated far behind gets one deal', () => {
  expect(runsOf([0, 40], [0.5, 0.5])).toEqual([1, 1]);
});

test('only the five best rated moves are played out', () => {
  expect(runsOf([1, 1, 0, 1, 1, 1], [0, 0, 1, 0, 0, 0])[2]).toBe(0);
});

test('a move that falls behind leaves its work to the others', () => {
  const [, close, behind] = runsOf([0, 0, 0], [0.5, 0.5, 0]);
  expect(close).toBeGreaterThan(4 * behind);
});

test('there is less work where less is at stake, and where runs are long', () => {
  const [usual, decided, long] = [{}, { luck: 0.001 }, { work: 40 }].map(
    (options) => runsOf([0, 0], [0.5, 0.5], options)[1],
  );
  expect(usual).toBeGreaterThan(2 * decided);
  expect(usual).toBeGreaterThan(2 * long);
});

test('the work has a limit', () => {
  expect(runsOf([0, 0], [0, 0], { luck: 1, work: 0.01 })[0]).toBeLessThanOrEqual(300);
});
