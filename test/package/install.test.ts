/** Installs the package outside the checkout, as its users do. */
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { run } from '../support/programs.js';

const root = mkdtempSync(join(tmpdir(), 'tablerules-'));
const repository = join(root, 'repository');
const tool = (name, ...args) => run(resolve('node_modules/.bin', name), args);
let tarball = '';

async function appWith(name, ...packages) {
  const app = join(root, name);
  mkdirSync(app);
  writeFileSync(join(app, 'package.json'), '{ "private": true }');
  await run('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', ...packages], app);
  return app;
}

const IMPORTS = [
  ['{ RulesError }', 'tablerules'],
  ['{ voodooPrince }', 'tablerules/voodoo-prince'],
  ['{ ruleMakingPoker, parseDeck }', 'tablerules/rule-making-poker'],
  ['{ playMatch, randomBot }', 'tablerules/bots'],
  ['{ describeCard }', 'tablerules/text'],
  ['{ createEncoder }', 'tablerules/learning'],
];
const imports = IMPORTS.map(([names, path]) => `import ${names} from '${path}';`).join('\n');
const requires = IMPORTS.map(([names, path]) => `const ${names} = require('${path}');`).join('\n');
const PLAY = `
console.log(playMatch(voodooPrince, { players: 2, seed: 1 }, [randomBot, randomBot]).outcome.scores.length);
console.log(playMatch(ruleMakingPoker, { players: 2, seed: 1 }, [randomBot, randomBot]).outcome.winners.length);
console.log(createEncoder(ruleMakingPoker, 6).tokenCount);
try { parseDeck(''); } catch (error) { console.log(error instanceof RulesError, describeCard('blue-5', 'ko')); }`;
const PARTS = ['voodoo-prince', 'rule-making-poker', 'text', 'bots', 'learning', 'testing'];
const entryOf = (part) => (part ? `tablerules/${part}` : 'tablerules');
const PLAYED = '2\n1\n168\ntrue 파란색 5\n';

async function runIn(app, file, code) {
  if (code) writeFileSync(join(app, file), code);
  return (await run(process.execPath, [file], app)).replace(/\p{Cc}\[\d+m/gu, '');
}

// Packing builds, so it works on a copy of the checkout as it stands.
beforeAll(async () => {
  const files = await run('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  for (const file of files.split('\0').filter(existsSync)) cpSync(file, join(repository, file));
  const git = (...args) =>
    run(
      'git',
      ['-c', 'user.name=test', '-c', 'user.email=', '-c', 'commit.gpgsign=false', ...args],
      repository,
    );
  await git('init');
  await git('add', '.');
  await git('commit', '-m', 'Test');
  cpSync('README.md', join(repository, 'docs/api/index.html'));
  symlinkSync(resolve('node_modules'), join(repository, 'node_modules'));
  const printed = await run('npm', ['pack', '--silent', '--pack-destination', root], repository);
  tarball = join(root, printed.trim().split('\n').at(-1));
});

afterAll(() => rmSync(root, { recursive: true }));

describe.concurrent('the tarball', () => {
  let app = '';
  let files = [];
  const installed = (file) => join(app, 'node_modules/tablerules', file);
  const read = (file) => readFileSync(installed(file), 'utf8');
  beforeAll(async () => {
    app = await appWith('tarball', tarball);
    files = (await run('tar', ['-tf', tarball]))
      .trim()
      .replace(/^package\//gm, '')
      .split('\n');
  });

  test('holds only what users need, and brings one dependency', async () => {
    const manual = (await run('git', ['ls-files', 'docs'], repository)).trim().split('\n');
    expect(files.filter((file) => !/^dist\/[\w-]+\.(c?js(\.map)?|d\.c?ts)$/.test(file)).sort()).toEqual(
      [
        ...['CHANGELOG.md', 'LICENSE', 'README.md', 'package.json', 'dist/deck.schema.json'],
        ...manual.filter((file) => !file.endsWith('.gitignore')),
      ].sort(),
    );
    const packages = await run('npm', ['ls', '--all', '--parseable'], app);
    expect(packages.match(/(?<=node_modules.).*/g).sort()).toEqual(['tablerules', 'valibot']);
  });

  test('holds each file that the README and the manual link to', () => {
    const links = files
      .filter((file) => file.endsWith('.md'))
      .flatMap((page) =>
        [...read(page).matchAll(/\]\((?!https:)([^)#]+)/g)].map(([, path]) => join(dirname(page), path)),
      );
    expect(links).toContain(join('docs', 'platforms.md'));
    expect(links.filter((link) => !existsSync(installed(link)))).toEqual([]);
  });

  test('has, in each file, the licence of each package that is bundled there', () => {
    const bundled = files
      .filter((file) => file.endsWith('.map'))
      .flatMap((map) =>
        JSON.parse(read(map)).sources.flatMap((source) => {
          const name = /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(source)?.[1];
          return name ? [[map.replace(/\.map$/, ''), name]] : [];
        }),
      );
    expect(bundled.map(([, name]) => name)).toContain('immer');
    for (const [file, name] of bundled) expect(read(file).split('/*! This file')[1]).toContain(`\n${name}\n`);
  });

  test.each([
    ['mapped.mjs', imports],
    ['mapped.cjs', requires],
  ])('maps a stack trace of %s to the line of its source', async (file, header) => {
    const code = `${header}\ntry { voodooPrince.load(0); } catch (error) { console.log(error.stack); }`;
    writeFileSync(join(app, file), code);
    const stack = await run(process.execPath, ['--enable-source-maps', file], app);
    const [, source, line] = /tablerules.(src.+\.ts):(\d+)/.exec(stack);
    expect(readFileSync(source, 'utf8').split('\n')[line - 1]).toContain('throw new RulesError');
  });

  test('has types that need neither the DOM library nor those of Node', async () => {
    const entries = ['', ...PARTS.filter((part) => part !== 'testing')];
    const code = entries.map((part, index) => `export * as entry${index} from '${entryOf(part)}';`);
    writeFileSync(join(app, 'bare.mts'), code.join('\n'));
    const compilerOptions = { strict: true, module: 'NodeNext', lib: ['ES2021'], types: [], noEmit: true };
    writeFileSync(join(app, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: ['bare.mts'] }));
    expect(await tool('tsc', '-p', app)).toBe('');
  });

  test('passes publint and attw', async () => {
    expect(await tool('publint', 'run', tarball, '--strict')).toContain('All good');
    expect(await tool('attw', tarball, '--exclude-entrypoints', 'deck.schema.json')).toContain(
      'No problems found',
    );
  });

  test('plays both games from ESM and from CommonJS', async () => {
    expect(await runIn(app, 'play.mjs', imports + PLAY)).toBe(PLAYED);
    expect(await runIn(app, 'play.cjs', requires + PLAY)).toBe(PLAYED);
  });

  test('has one RulesError for ESM and CommonJS together', async () => {
    const mixed = `import { createRequire } from 'node:module';
      import { voodooPrince } from 'tablerules/voodoo-prince';
      const { RulesError } = createRequire(import.meta.url)('tablerules');
      try { voodooPrince.load(0); } catch (error) { console.log(error instanceof RulesError, error.constructor === RulesError); }`;
    expect(await runIn(app, 'mixed.mjs', mixed)).toBe('true false\n');
  });

  test('plays both games from strict TypeScript, with the arbitraries too', async () => {
    const typed = await appWith('typed', tarball, 'fast-check@4');
    const code = `${imports}
      import * as fc from 'fast-check';
      import { voodooStates } from 'tablerules/testing';
      fc.assert(fc.property(voodooStates(), (state) => state.format === 3), { numRuns: 2 });${PLAY}`;
    const programs = ['play.mts', 'play.cts'];
    for (const file of programs) writeFileSync(join(typed, file), code);
    const compilerOptions = {
      strict: true,
      exactOptionalPropertyTypes: true,
      noUncheckedIndexedAccess: true,
      module: 'NodeNext',
      target: 'ES2022',
    };
    writeFileSync(join(typed, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: programs }));
    await tool('tsc', '-p', typed);
    expect([await runIn(typed, 'play.mjs'), await runIn(typed, 'play.cjs')]).toEqual([PLAYED, PLAYED]);
  });
});

test.concurrent('installing from a git URL builds the package', async () => {
  const app = await appWith('git', `git+${pathToFileURL(repository)}`);
  expect(await runIn(app, 'play.mjs', imports + PLAY)).toBe(PLAYED);
});
