import { expect, test } from 'vitest';
import { compile } from '../support/compile.js';

test('the source does not compile with a newer built-in, or with a global of some host', () => {
  const builtIns = ['[0].at', '[0].toSorted', '[0].toReversed', '[0].findLast', 'Object.hasOwn'];
  const globals = [
    'structuredClone',
    'TextEncoder',
    'TextDecoder',
    'performance',
    'process',
    'AbortSignal',
    'window',
  ];
  const uses = [...builtIns, ...globals];
  const edit = (path, text) => (path.endsWith('src/index.ts') ? `${text}\nvoid [${uses}];` : text);
  const refused = compile('tsconfig.json', { edit }).map((error) => /'(\w+)'/.exec(error)[1]);
  expect(refused).toEqual(uses.map((use) => use.split('.').at(-1)));
});
