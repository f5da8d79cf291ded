import { RulesError } from '../../src/index.js';

/** The fault that `run` throws. Anything else, and no throw at all, fails the test. */
export function faultOf(run) {
  try {
    run();
  } catch (error) {
    if (error instanceof RulesError) return error.fault;
    throw error;
  }
  throw new Error('Nothing was thrown');
}

/** A data fault's first issue on one line, for tables of cases. */
export function issueOf(run) {
  const { code, issues } = faultOf(run);
  return `${code} | ${issues[0].path} | ${issues[0].reason} | ${issues[0].message}`;
}

export const copy = (value) => JSON.parse(JSON.stringify(value));

export const range = (count, from = 0) => Array.from({ length: count }, (_, i) => from + i);

/** Every object and array in a value, itself included. */
export function objectsIn(value) {
  return typeof value === 'object' && value !== null
    ? [value, ...Object.values(value).flatMap(objectsIn)]
    : [];
}

export function freezeAll(value) {
  objectsIn(value).forEach(Object.freeze);
  return value;
}

/** A copy of some JSON after `change` has worked on it. */
export function changed(value, change) {
  const result = copy(value);
  change(result);
  return result;
}

/** A change for `changed` that sets the value at a path, such as `hands.0.3`. */
export const set = (path, value) => (whole) => {
  const keys = path.split('.');
  keys.slice(0, -1).reduce((part, key) => part[key], whole)[keys.at(-1)] = value;
};

/**
 * Whether draws look even over all the expected results, by Pearson's chi-squared test. The bound is five standard
 * deviations above its mean.
 */
export function looksEven(draws, expected) {
  const counts = new Map(expected.map((result) => [result, 0]));
  for (const draw of draws) {
    if (!counts.has(draw)) return false;
    counts.set(draw, counts.get(draw) + 1);
  }
  const mean = draws.length / counts.size;
  const chiSquared = [...counts.values()].reduce((total, count) => total + (count - mean) ** 2 / mean, 0);
  return chiSquared <= counts.size - 1 + 5 * Math.sqrt(2 * (counts.size - 1));
}

/** All ways to pick `size` of the items, each in the items' order. */
export function subsets(items, size) {
  if (size === 0) return [[]];
  return items.flatMap((item, i) => subsets(items.slice(i + 1), size - 1).map((rest) => [item, ...rest]));
}

export function permutations(items) {
  if (items.length === 0) return [[]];
  return items.flatMap((item, i) => permutations(items.toSpliced(i, 1)).map((rest) => [item, ...rest]));
}
