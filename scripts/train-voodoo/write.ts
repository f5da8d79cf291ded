import { writeFileSync } from 'node:fs';

/**
 * Writes packed weights into a file of the expert's source, as a constant. `script` is the one that made them. The path
 * starts from the project's folder, in which npm runs its scripts.
 */
export function writeWeights(script: string, file: string, name: string, text: string): void {
  writeFileSync(
    `src/bots/voodoo-prince/expert/${file}`,
    `// Written by scripts/${script}. packing.ts reads it.
export const ${name}: string =
  '${text.replaceAll('\\', '\\\\')}';
`,
  );
}
