import * as fc from 'fast-check';

export const some = (required, optional) =>
  fc.record({ ...required, ...optional }, { requiredKeys: Object.keys(required), noNullPrototype: true });
export const kind = (...kinds) => fc.constantFrom(...kinds);
export const between = (min, max) => fc.integer({ min, max });
