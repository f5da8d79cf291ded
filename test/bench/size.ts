/** What each entry adds to an app, with its dependencies other than fast-check. */
import { gzipSync } from 'node:zlib';
import { bundle } from '../support/bundle.js';
import { printTable } from './report.js';

const kilobytes = (bytes) => `${(Buffer.byteLength(bytes) / 1000).toFixed(1)} kB`;

printTable(
  ['/voodoo-prince', '/rule-making-poker', '', '/text', '/bots', '/learning', '/testing'].map((entry) => {
    const code = bundle(`export * from 'tablerules${entry}'`);
    return { Entry: `\`tablerules${entry}\``, Minified: kilobytes(code), Gzipped: kilobytes(gzipSync(code)) };
  }),
);
