import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { defineConfig } from 'tsup';
import { deckJsonSchema } from './scripts/deck-schema.js';

const parts = ['voodoo-prince', 'rule-making-poker', 'text', 'bots', 'learning', 'testing'];

/** The packages that do not load everywhere as they are, each with its licence file. */
const bundled = {
  // They are ESM only.
  '@noble/hashes': 'LICENSE',
  '@exodus/bytes': 'LICENSE',
  // It reads `process.env`.
  immer: 'LICENSE',
  // Node cannot import their ESM.
  'fastest-levenshtein': 'LICENSE.md',
  'jsonc-parser': 'LICENSE.md',
};

function writeLicences(): void {
  for (const [name, file] of Object.entries(bundled)) {
    copyFileSync(`node_modules/${name}/${file}`, `dist/${name.replace('@', '').replace('/', '-')}.LICENSE`);
  }
}

/** Rollup holds each required chunk in a `var`. As with the constants below, V8 can fold a `const` into its readers. */
function keepChunksConstant(): void {
  for (const file of readdirSync('dist').filter((name) => name.endsWith('.cjs'))) {
    const code = readFileSync(`dist/${file}`, 'utf8');
    writeFileSync(`dist/${file}`, code.replace(/^var (chunk\w+) = /gm, 'const $1='));
  }
}

export default defineConfig({
  entry: {
    index: 'src/index.ts',
    ...Object.fromEntries(parts.map((name) => [name, `src/${name}/index.ts`])),
  },
  format: ['esm', 'cjs'],
  target: 'es2022',
  platform: 'neutral',
  // `npm run typecheck` checks the types. Skipping that here halves the build.
  dts: { compilerOptions: { noCheck: true } },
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
  noExternal: Object.keys(bundled),
  define: { 'process.env.NODE_ENV': '"production"' },
  esbuildOptions(options) {
    // The `main` of jsonc-parser is UMD, which a bundler cannot follow.
    options.mainFields = ['module', 'main'];
    // Of the builds of @exodus/bytes, only this one needs no global, such as `TextEncoder`.
    options.conditions = ['react-native'];
  },
  async onSuccess() {
    writeFileSync('dist/deck.schema.json', `${JSON.stringify(deckJsonSchema())}\n`);
    keepChunksConstant();
    writeLicences();
  },
});
