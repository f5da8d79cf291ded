/** The packages that are inside dist/, and their licence notices. */
import { readFileSync } from 'node:fs';

/** They do not load everywhere as they are. Each has its licence file. */
const LICENCES: Readonly<Record<string, string>> = {
  // They are ESM only.
  '@noble/hashes': 'LICENSE',
  '@exodus/bytes': 'LICENSE',
  // It reads `process.env`.
  immer: 'LICENSE',
  // Node cannot import their ESM.
  'fastest-levenshtein': 'LICENSE.md',
  'jsonc-parser': 'LICENSE.md',
};

export const BUNDLED: string[] = Object.keys(LICENCES);

/** A comment that starts with `/*!`, which bundlers and minifiers keep. It is empty if no source is from a package. */
export function noticeFor(sources: readonly string[]): string {
  const inside = BUNDLED.filter((name) => sources.some((source) => source.includes(`node_modules/${name}/`)));
  if (inside.length === 0) return '';
  const licences = inside.map(
    (name) => `${name}\n\n${readFileSync(`node_modules/${name}/${LICENCES[name]}`, 'utf8').trim()}`,
  );
  return `/*! This file holds code of these packages:\n\n${licences.join('\n\n---\n\n')}\n*/\n`;
}
