import { beforeAll, describe, expect, test } from 'vitest';
import { deckText, onHermes, onJsdom, onPage, onQuickJs } from './engines.js';
import { PARTS, report } from './program.js';

const onNode = JSON.parse(await report(deckText));

test.each(Object.keys(PARTS))('on Node, the part "%s" runs', (part) => {
  expect(onNode.parts[part].crashed).toBeUndefined();
});

test('on Node, only the bot that is made to fail does so', () => {
  const failed = onNode.parts.tournaments.flatMap(({ failures }) => failures.map(({ bot }) => bot));
  expect(new Set(failed)).toEqual(new Set([2]));
});

describe.each([
  ['Hermes', onHermes, false],
  ['QuickJS', onQuickJs, false],
  ['jsdom', onJsdom, true],
  ['a page with an import map', onPage, true],
])('on %s', (_, runProgram, hasWebCrypto) => {
  let seen = null;
  beforeAll(async () => {
    seen = JSON.parse(await runProgram());
  });

  test.each(Object.keys(PARTS))('the part "%s" gives what it gives on Node', (part) => {
    expect(seen.parts[part]).toEqual(onNode.parts[part]);
  });

  test(hasWebCrypto ? 'randomSeed gives a seed' : 'randomSeed says what to install', () => {
    if (hasWebCrypto) expect(seen.secretSeed).toMatch(/^[0-9a-f]{32}$/);
    else expect(seen.secretSeed.fault.message).toContain('install react-native-get-random-values');
  });
});
