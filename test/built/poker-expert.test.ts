import { statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bundle } from '../support/bundle.js';

/** Only the weights are so many numbers in a row. */
const hasWeights = (source) => /(-?\d+ ){31}/.test(bundle(source));

test("the poker expert's weights are only in bundles that use it", () => {
  expect(hasWeights("export { pokerExpertBot } from 'tablerules/bots'")).toBe(true);
  expect(
    hasWeights(`
      export { ismctsBot, playMatch, pokerHeuristicBot, runTournament, voodooHeuristicBot } from 'tablerules/bots';
      export * from 'tablerules';
      export { createSimulator } from 'tablerules/rule-making-poker';
      export { createEncoder } from 'tablerules/learning';
    `),
  ).toBe(false);
});

test('the weights are small', () => {
  expect(statSync('src/bots/rule-making-poker/value/weights.ts').size).toBeLessThan(50_000);
});
