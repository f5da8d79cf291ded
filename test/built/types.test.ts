import { expect, test } from 'vitest';
import { compile } from '../support/compile.js';

test('the examples compile under strict settings', () => {
  expect(compile('docs/examples/tsconfig.json')).toEqual([]);
});

test('mistakes do not compile, but programs for any game and for variants of the games do', () => {
  const files = ['mistakes', 'any-game', 'variants'].map((name) => `test/built/${name}.ts`);
  expect(compile('docs/examples/tsconfig.json', { files })).toEqual([]);
});

test('a new fault, event, action, score or ability does not compile until both languages have it', () => {
  const additions = {
    'export type VoodooPrinceFault =': "| { code: 'new' }",
    'export type Action =': "| { type: 'new'; player: Seat }",
    'export type DescribedEvent =': "| { type: 'new' }",
    'export type BuiltInScore =': "| { kind: 'new'; points: number } |",
    'export type BuiltInAbility =': "| { kind: 'new' } |",
  };
  const edit = (_, text) =>
    Object.entries(additions).reduce((now, [place, more]) => now?.replace(place, place + more), text);
  const failing = compile('tsconfig.json', { files: ['src/text/index.ts'], only: /src\/text\//, edit }).map(
    (error) => error.split(':')[0].replaceAll('\\', '/'),
  );
  const pages = ['en', 'ko'].flatMap((language) =>
    ['index', 'voodoo-prince', 'rule-making-poker', 'scores', 'abilities'].map(
      (page) => `src/text/${language}/${page}.ts`,
    ),
  );
  expect(failing).toEqual(expect.arrayContaining(pages));
});
