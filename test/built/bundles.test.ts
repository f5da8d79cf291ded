import { expect, test } from 'vitest';
import { bundle } from '../support/bundle.js';

/** Text that occurs in one part of the library alone. */
const MARKS = {
  voodoo: 'voodoo-prince/deal',
  poker: 'black-joker',
  immer: '[Immer]',
  decoder: 'utf-16le',
  bots: 'bot-failed",player',
  text: '트럼프',
  testing: 'fast-check',
};

test.each([
  ["export * from 'tablerules/voodoo-prince'", 'voodoo'],
  ["export { voodooPrince, replay, randomSeed, RulesError } from 'tablerules'", 'voodoo'],
  ["export * from 'tablerules/rule-making-poker'", 'poker immer decoder'],
  ["export { createRuleMakingPoker } from 'tablerules/rule-making-poker'", 'poker immer'],
  ["export * from 'tablerules'", 'voodoo poker immer'],
  ["export { playMatch, ismctsBot, voodooHeuristicBot } from 'tablerules/bots'", 'bots'],
  ["export * from 'tablerules/text'", 'poker text'],
  ["export * from 'tablerules/testing'", 'voodoo poker immer testing'],
])('%s brings in %s', (source, parts) => {
  const code = bundle(source);
  expect(
    Object.keys(MARKS)
      .filter((part) => code.includes(MARKS[part]))
      .join(' '),
  ).toBe(parts);
});

test("a user's minified bundle keeps the licences of the packages inside it", () => {
  const code = bundle("export { ruleMakingPoker } from 'tablerules'");
  for (const holder of ['Michel Weststrate', 'Paul Miller', 'Exodus Movement'])
    expect(code).toContain(holder);
});
