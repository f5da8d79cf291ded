/** Each function runs program.js on one engine, and resolves with its report. */
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { transformAsync } from '@babel/core';
import { buildSync } from 'esbuild';
import { JSDOM } from 'jsdom';
import { getQuickJS } from 'quickjs-emscripten';
import { launchChromium } from '../support/chromium.js';
import { run } from '../support/programs.js';

export const deckText = readFileSync('docs/examples/comic-deck.json', 'utf8');
const START = `report(${JSON.stringify(deckText)})`;

/** The program as a script that calls `print`. As with Metro, nothing is left out and no variable is filled in. */
function script() {
  const contents = `import { report } from './program.js'; ${START}.then(print);`;
  return buildSync({
    stdin: { contents, resolveDir: 'test/engines' },
    bundle: true,
    format: 'iife',
    platform: 'neutral',
    treeShaking: false,
    ignoreAnnotations: true,
    write: false,
  }).outputFiles[0].text;
}

export async function onHermes() {
  const { code } = await transformAsync(script(), {
    filename: 'program.js',
    presets: [
      [
        '@react-native/babel-preset',
        { enableBabelRuntime: false, unstable_transformProfile: 'hermes-stable' },
      ],
    ],
    configFile: false,
    babelrc: false,
    compact: false,
  });
  mkdirSync('.tmp', { recursive: true });
  writeFileSync('.tmp/hermes.js', code);
  const system = { linux: 'linux64', darwin: 'osx', win32: 'win64' }[process.platform];
  return run(`node_modules/hermes-engine-cli/${system}-bin/hermes`, ['-w', '.tmp/hermes.js']);
}

export async function onQuickJs() {
  const context = (await getQuickJS()).newContext();
  const evaluate = (code) => context.unwrapResult(context.evalCode(code)).consume(context.dump);
  evaluate(`var printed; function print(text) { printed = [text]; }\n${script()}`);
  context.unwrapResult(context.runtime.executePendingJobs());
  const [report] = evaluate('printed');
  context.dispose();
  return report;
}

export function onJsdom() {
  const { window } = new JSDOM('', { runScripts: 'outside-only' });
  return new Promise((resolve) => {
    window.print = resolve;
    window.eval(script());
  }).finally(() => window.close());
}

/** The import map that the manual gives. */
function importMap() {
  return /<script type="importmap">.*?<\/script>/s.exec(readFileSync('docs/platforms.md', 'utf8'))[0];
}

export async function onPage() {
  const files = new Map([
    ['/program.js', 'test/engines/program.js'],
    ['/node_modules/valibot/dist/index.mjs', 'node_modules/valibot/dist/index.mjs'],
    ...readdirSync('dist').map((file) => [`/node_modules/tablerules/dist/${file}`, `dist/${file}`]),
  ]);
  const server = createServer(({ url }, response) => {
    if (url === '/') response.writeHead(200, { 'content-type': 'text/html' }).end(importMap());
    else if (!files.has(url)) response.writeHead(404).end();
    else response.writeHead(200, { 'content-type': 'text/javascript' }).end(readFileSync(files.get(url)));
  });
  const browser = await launchChromium();
  try {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    return await page.evaluate(`import('/program.js').then(({ report }) => ${START})`);
  } finally {
    await browser.close();
    server.close();
  }
}
