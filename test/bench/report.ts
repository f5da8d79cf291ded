import { cpus } from 'node:os';

export const machine = `${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}`;

export const GAME_NAMES = { 'voodoo-prince': 'Voodoo Prince', 'rule-making-poker': 'Rule Making Poker' };

/** Prints rows of objects as a Markdown table, ready for the manual. */
export function printTable(rows) {
  const keys = Object.keys(rows[0]);
  const lines = [keys, keys.map(() => '---'), ...rows.map(Object.values)];
  console.log(`\n${lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}\n`);
}

export const percent = (share, digits = 1) => `${(100 * share).toFixed(digits)}%`;

export const withInterval = ({ mean, low, high }, show = percent) =>
  `${show(mean)} (${show(low)} to ${show(high)})`;
