import { expect, test } from 'vitest';
import { WEIGHTS } from '../../src/bots/voodoo-prince/expert/weights.js';
import { bundle } from '../support/bundle.js';
import { compile } from '../support/compile.js';

test.each([
  ["export { voodooExpertBot } from 'tablerules/bots'", true],
  [
    "export { analyze, ismctsBot, voodooHeuristicBot, pokerHeuristicBot, runTournament } from 'tablerules/bots'",
    false,
  ],
  ["export * from 'tablerules'; export * from 'tablerules/learning'", false],
])("%s has the Voodoo Prince expert's weights: %s", (source, expected) => {
  const [mark] = WEIGHTS.match(/[A-Z]{20}/);
  expect(bundle(source).includes(mark)).toBe(expected);
});

test('the bots, search and the encoders take every variant of a game, in types too', () => {
  expect(compile('docs/examples/tsconfig.json', { files: ['test/built/bot-variants.ts'] })).toEqual([]);
});
