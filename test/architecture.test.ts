/** The shape of src/, as docs/architecture.md describes it. Imports of types count too. */
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

const files = readdirSync('src', { recursive: true })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => file.endsWith('.ts'));

const importsOf = new Map(
  files.map((file) => [
    file,
    ts
      .preProcessFile(readFileSync(`src/${file}`, 'utf8'))
      .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
      .map(({ fileName }) => posix.join(posix.dirname(file), fileName).replace(/\.js$/, '.ts')),
  ]),
);

const LAYERS = [
  ['core'],
  ['voodoo-prince', 'rule-making-poker'],
  ['text', 'learning', 'testing', 'records'],
  ['bots', 'index.ts'],
  ['tournament'],
];
const folderOf = (file) => file.split('/')[0];
/** The entry `tablerules/bots` holds the tournaments too. */
const isEntryOfBots = (file) => file === 'bots/index.ts';
const layerOf = (file) => LAYERS.findIndex((folders) => folders.includes(folderOf(file)));

test('imports point one way, and the games never import each other', () => {
  const wrong = [...importsOf].flatMap(([file, targets]) =>
    targets
      .filter((target) => folderOf(target) !== folderOf(file) && layerOf(target) >= layerOf(file))
      .filter(() => !isEntryOfBots(file))
      .map((target) => `${file} → ${target}`),
  );
  expect(importsOf.get('index.ts')).toContain('core/errors.ts');
  expect(wrong).toEqual([]);
});

const ROOMS = {
  'voodoo-prince': ['model', 'play', 'stored', 'simulator', 'follow', 'notation', 'game.ts'],
  'rule-making-poker': [
    'model',
    'scoring',
    'abilities',
    'deck',
    'play',
    'stored',
    'simulator',
    'follow',
    'notation',
    'game.ts',
  ],
};

test.each(Object.entries(ROOMS))('within %s, a folder imports only from those before it', (game, rooms) => {
  const order = [...rooms, 'index.ts', 'internal.ts'];
  const placeOf = (file) => order.indexOf(file.split('/')[1]);
  const own = files.filter((file) => folderOf(file) === game);
  const wrong = own.flatMap((file) =>
    importsOf
      .get(file)
      .filter((target) => folderOf(target) === game && placeOf(target) > placeOf(file))
      .map((target) => `${file} → ${target}`),
  );
  expect(own.filter((file) => placeOf(file) < 0)).toEqual([]);
  expect(wrong).toEqual([]);
});

test('the rest of the library reaches a game only through its index.ts and its internal.ts', () => {
  const isInGame = (file) => folderOf(file) in ROOMS;
  const reached = files
    .filter((file) => !isInGame(file) && file !== 'index.ts')
    .flatMap((file) => importsOf.get(file).filter(isInGame));
  expect(new Set(reached.map((file) => file.split('/').slice(1).join('/')))).toEqual(
    new Set(['index.ts', 'internal.ts']),
  );
});

test('no files import each other in a circle', () => {
  const circles = [];
  const done = new Set();
  function visit(file, path) {
    if (path.includes(file)) circles.push([...path.slice(path.indexOf(file)), file].join(' → '));
    if (path.includes(file) || done.has(file)) return;
    for (const target of importsOf.get(file)) visit(target, [...path, file]);
    done.add(file);
  }
  for (const file of files) visit(file, []);
  expect(circles).toEqual([]);
});
