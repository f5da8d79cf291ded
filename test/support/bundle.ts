import { buildSync } from 'esbuild';

/** What an app for browsers would ship for this source, minified, with the package's dependencies. */
export function bundle(contents) {
  const options = {
    bundle: true,
    minify: true,
    format: 'esm',
    charset: 'utf8',
    write: false,
    external: ['fast-check'],
  };
  const { outputFiles, warnings } = buildSync({ ...options, stdin: { contents, resolveDir: '.' } });
  if (warnings.length > 0) throw new Error(warnings[0].text);
  return outputFiles[0].text;
}
