import { expect, test } from 'vitest';
import { CLUE_WEIGHTS } from '../../src/bots/voodoo-prince/expert/clue-weights.js';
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
  const code = bundle(source);
  const marks = [WEIGHTS, CLUE_WEIGHTS].map((weights) => weights.match(/[A-Z]{20}/)[0]);
  expect(marks.map((mark) => code.includes(mark))).toEqual([expected, expected]);
});

test('the bots, search and the encoders take every variant of a game, in types too', () => {
  expect(compile('docs/examples/tsconfig.json', { files: ['test/built/bot-variants.ts'] })).toEqual([]);
});
