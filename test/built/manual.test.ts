/** Every TypeScript block of the README, the manual and the doc comments is compiled and run. */
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { format } from 'node:util';
import { afterEach, expect, test, vi } from 'vitest';
import { compile } from '../support/compile.js';

const read = (path) => readFileSync(path, 'utf8');
const filesIn = (folder, ending, recursive) =>
  readdirSync(folder, { recursive })
    .filter((name) => name.endsWith(ending))
    .map((name) => join(folder, name));

const pages = ['README.md', 'CHANGELOG.md', ...filesIn('docs', '.md', false)];
const readmes = filesIn('docs/examples', '.md', true);
const blocks = [...pages, ...filesIn('src', '.ts', true)].flatMap((path) =>
  [
    ...read(path)
      .replace(/^ *\*( |$)/gm, '')
      .matchAll(/^```(?:ts|typescript)\r?\n(.*?)^```/gms),
  ].map(([, code], index) => ({
    name: `${path}, block ${index + 1}`,
    file: resolve('.tmp/blocks', `${path.replace(/\W/g, '-')}-${index + 1}.ts`),
    code,
  })),
);

rmSync('.tmp/blocks', { recursive: true, force: true });
mkdirSync('.tmp/blocks', { recursive: true });
for (const { file, code } of blocks) writeFileSync(file, code);

afterEach(() => vi.restoreAllMocks());

test('the blocks compile', () => {
  expect(blocks.length).toBeGreaterThan(25);
  expect(compile('docs/examples/tsconfig.json', { files: blocks.map(({ file }) => file) })).toEqual([]);
});

test.each(blocks)('$name runs, and prints what its comments say', async ({ file, code }) => {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  await import(file);
  const squeeze = (text) => text.replace(/\s/g, '');
  const printed = log.mock.calls.map((args) => squeeze(format(...args)));
  const promised = [...code.matchAll(/console\.log\(.*\); +\/\/ (.*)/g)].map(([, text]) => squeeze(text));
  expect(printed).toEqual(expect.arrayContaining(promised));
});

test('every link leads to a file, and to a heading that is there', () => {
  const anchors = (path) =>
    [...read(path).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\p{L}\d -]/gu, '')
        .replaceAll(' ', '-'),
    );
  const broken = [...pages, ...readmes].flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)]
      .filter(([, path, anchor]) => {
        const target = path ? join(dirname(page), path) : page;
        return !existsSync(target) || (anchor !== '' && !anchors(target).includes(anchor));
      })
      .map(([link]) => `${page} ${link}`),
  );
  expect(broken).toEqual([]);
});

test('the manual lists every fault code', () => {
  const source = filesIn('src/core/faults', '.ts').map(read).join('\n');
  const dataCodes = /type DataFaultCode =(.*?);/s.exec(source)[1].match(/[a-z-]+/g);
  const codes = [...dataCodes, ...[...source.matchAll(/code: '([a-z-]+)'/g)].map(([, code]) => code)];
  const manual = read('docs/embedding.md') + read('docs/real-tables.md');
  expect(codes).toEqual(expect.arrayContaining(['cannot-pass', 'invalid-deck']));
  expect(codes.filter((code) => !manual.includes(`\`${code}\``))).toEqual([]);
});
