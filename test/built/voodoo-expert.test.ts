import { expect, test } from 'vitest';
import { CLUE_WEIGHTS } from '../../src/bots/voodoo-prince/expert/clue-weights.js';
import { WEIGHTS } from '../../src/bots/voodoo-prince/expert/weights.js';
import { bundle } from '../support/bundle.js';
import { compile } from '../support/compile.js';

test.each([
  ["export { voodooExpertBot } from 'tablerules/bots'", true],
  ["export { ismctsBot, voodooHeuristicBot, pokerExpertBot, runTournament } from 'tablerules/bots'", false],
  ["export * from 'tablerules'; export * from 'tablerules/learning'", false],
])("%s has the Voodoo Prince expert's weights: %s", (source, expected) => {
  const code = bundle(source);
  const marks = [WEIGHTS, CLUE_WEIGHTS].map((weights) => weights.match(/[A-Z]{20}/)[0]);
  expect(marks.map((mark) => code.includes(mark))).toEqual([expected, expected]);
});

test('a bundle with the random bot holds no other, and a minifier keeps the names', async () => {
  expect(bundle("export { randomBot } from 'tablerules/bots'")).not.toContain('voodooHeuristicBot');
  const code = bundle("export { randomBot, voodooHeuristicBot } from 'tablerules/bots'");
  const bots = await import(`data:text/javascript;base64,${Buffer.from(code).toString('base64')}`);
  expect([bots.randomBot.name, bots.voodooHeuristicBot.name]).toEqual(['randomBot', 'voodooHeuristicBot']);
});

test('the bots, search and the encoders take every variant of a game, in types too', () => {
  expect(compile('docs/examples/tsconfig.json', { files: ['test/built/bot-variants.ts'] })).toEqual([]);
});
