import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { defineConfig } from 'tsup';
import { BUNDLED, noticeFor } from './scripts/bundled-packages.js';
import { deckJsonSchema } from './scripts/deck-schema.js';
import { narrowInternal } from './scripts/narrow-internal.js';

const parts = ['voodoo-prince', 'rule-making-poker', 'text', 'bots', 'learning', 'testing'];

/** What is done to each built file. Neither change moves a line, so the source maps stay right. */
function finishChunks(): void {
  for (const file of readdirSync('dist').filter((name) => /\.c?js$/.test(name))) {
    const { sources } = JSON.parse(readFileSync(`dist/${file}.map`, 'utf8'));
    const code = readFileSync(`dist/${file}`, 'utf8')
      // Rollup holds each required chunk in a `var`. As with the constants below, V8 can fold a `const` into its readers.
      .replace(/^var (chunk\w+) = /gm, 'const $1=')
      .replace('//# sourceMappingURL', (link) => noticeFor(sources) + link);
    writeFileSync(`dist/${file}`, code);
  }
}

const entries = {
  index: 'src/index.ts',
  ...Object.fromEntries(parts.map((name) => [name, `src/${name}/index.ts`])),
};

export default defineConfig({
  // The last is no public entry. It gives `parseDeck` a chunk of its own, which bundlers drop, with its decoder, if unused.
  entry: { ...entries, 'parse-deck': 'src/rule-making-poker/deck/parse.ts' },
  format: ['esm', 'cjs'],
  target: 'es2022',
  platform: 'neutral',
  // `npm run typecheck` checks the types. Skipping that here halves the build.
  dts: { entry: entries, compilerOptions: { noCheck: true } },
  sourcemap: true,
  clean: true,
  // The entries share their chunks in CommonJS too, so each game exists once.
  splitting: true,
  // This makes Rollup write the CommonJS. tsup's default rewrites every `?.` into a slow helper.
  // No chunk has side effects, and an import of one for them alone would make users' bundlers warn.
  treeshake: { moduleSideEffects: false },
  // Bundling turns each top-level `const` into a `var`, which V8 can no longer fold into the code that reads it.
  // The text keeps its length, so that the source maps stay right.
  plugins: [
    {
      name: 'keep-constants',
      renderChunk: (code) => ({ code: code.replace(/^var ([A-Z][A-Z\d_]+) = /gm, 'const $1=') }),
    },
  ],
  esbuildPlugins: [narrowInternal],
  noExternal: BUNDLED,
  define: {
    'process.env.NODE_ENV': '"production"',
    // Seeds are short, and calls to Node's own encoder took 6% of a game of Voodoo Prince. @exodus/bytes has its own.
    'globalThis.TextEncoder': 'undefined',
  },
  esbuildOptions(options) {
    // The `main` of jsonc-parser is UMD, which a bundler cannot follow.
    options.mainFields = ['module', 'main'];
    // Of the builds of @exodus/bytes, only this one needs no global, such as `TextEncoder`.
    options.conditions = ['react-native'];
  },
  async onSuccess() {
    writeFileSync('dist/deck.schema.json', `${JSON.stringify(deckJsonSchema())}\n`);
    finishChunks();
  },
});
