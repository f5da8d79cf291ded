// A hash of the entrants' code: of ../tournament/worker.js and all that it imports, the library included.
import { createHash } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const { outputFiles } = await build({
  entryPoints: [fileURLToPath(new URL('../tournament/worker.js', import.meta.url))],
  bundle: true,
  platform: 'node',
  format: 'esm',
  // This also takes out the paths of files, which differ between machines.
  minify: true,
  // An addon cannot be bundled. It becomes a file whose name has a hash of its content.
  loader: { '.node': 'file' },
  outdir: 'unwritten',
  write: false,
  // Node reads no tsconfig.json either.
  tsconfigRaw: {},
});

const hash = createHash('sha256');
for (const { contents } of outputFiles) hash.update(contents);

export const codeHash = hash.digest('hex').slice(0, 16);
