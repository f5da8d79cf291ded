import { readFileSync, writeFileSync } from 'node:fs';
import { defineConfig } from 'tsup';
import { deckJsonSchema } from './scripts/deck-schema.js';

const parts = ['voodoo-prince', 'rule-making-poker', 'text', 'bots', 'learning', 'testing'];

export default defineConfig({
  entry: {
    index: 'src/index.ts',
    ...Object.fromEntries(parts.map((name) => [name, `src/${name}/index.ts`])),
  },
  format: ['esm', 'cjs'],
  target: 'es2022',
  // `npm run typecheck` checks the types. Skipping that here halves the build.
  dts: { compilerOptions: { noCheck: true } },
  clean: true,
  // The entries share their chunks in CommonJS too, so each game exists once.
  splitting: true,
  // This makes Rollup write the CommonJS. tsup's default rewrites every `?.` into a slow helper.
  // No chunk has side effects, and an import of one for them alone would make users' bundlers warn.
  treeshake: { moduleSideEffects: false },
  // Bundling turns each top-level `const` into a `var`, which V8 can no longer fold into the code that reads it.
  plugins: [
    {
      name: 'keep-constants',
      renderChunk: (code) => ({ code: code.replace(/^var (?=[A-Z][A-Z_]+\d* = )/gm, 'const ') }),
    },
  ],
  // Neither loads as it is everywhere: one is ESM only, and Node cannot import the other's ESM.
  noExternal: ['@noble/hashes', 'jsonc-parser'],
  esbuildOptions(options) {
    // The `main` of jsonc-parser is UMD, which a bundler cannot follow.
    options.mainFields = ['module', 'main'];
  },
  async onSuccess() {
    writeFileSync('dist/deck.schema.json', `${JSON.stringify(deckJsonSchema())}\n`);
    writeFileSync('dist/noble-hashes.LICENSE', readFileSync('node_modules/@noble/hashes/LICENSE'));
  },
});
