import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'esbuild';

/** The names in a file's imports from an `internal.ts`. With `import * as`, any word of the file may be one. */
function namesUsedBy(source: string): Set<string> {
  const imports = source.match(/^import [^;]*internal\.js';/gm)?.join(' ') ?? '';
  return new Set((imports.includes('import * as') ? source : imports).match(/\w+/g));
}

/**
 * Shows each importer of a game's `internal.ts` only the lines of it that it uses. esbuild would otherwise put all of
 * that game into one chunk, which adds 20 kB, gzipped, to a bundle of `tablerules/text` or `tablerules/learning`.
 */
export const narrowInternal: Plugin = {
  name: 'narrow-internal',
  setup(build) {
    build.onResolve({ filter: /^\..*\/internal\.js$/ }, ({ path, importer, resolveDir }) => ({
      path: join(resolveDir, path.replace(/js$/, 'ts')),
      suffix: `?${encodeURIComponent(importer)}`,
      pluginData: importer,
      sideEffects: false,
    }));
    build.onLoad({ filter: /internal\.ts$/ }, ({ path, pluginData: importer }) => {
      if (typeof importer !== 'string') return undefined;
      const words = namesUsedBy(readFileSync(importer, 'utf8'));
      const used = [...readFileSync(path, 'utf8').matchAll(/^export \{(.*?)\} from .*?;/gms)].filter(
        ([, names]) => names.split(',').some((name) => words.has(name.trim())),
      );
      return { contents: used.map(([line]) => line).join('\n'), loader: 'ts' };
    });
  },
};
