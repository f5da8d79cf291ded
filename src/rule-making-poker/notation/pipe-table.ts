/** Reads a table whose cells are between pipes, as in Markdown. */
import { refuseText } from '../../core/typed-text.js';
import { type Grid, readCell } from './cells.js';
import { isBlank, refuseGap, refuseRows } from './layout-text.js';

/** A heading that names a column, such as `A`, `2`, `Col 3` or `4열`. A mistyped card is not taken for one. */
const COLUMN_NAME = /^((col|column|열) ?)?(-?\d|[a-d])?( ?열)?$/;

const BOLD = /\*\*([^*|]+)\*\*/g;

/** A line that is drawn between rows. Markdown's, which is the second, may be as short as `|-|-|`. */
function isRule(line: string, index: number): boolean {
  return /^[\s|:+=-]+$/.test(line) && (index === 1 ? /[=-]/ : /[=-]{3}/).test(line);
}

function hasBorder(line: string): boolean {
  return line.trimStart().startsWith('|');
}

export function readPipeTable(layout: string, text: string): Grid {
  const lines = layout
    .replace(BOLD, '$1')
    .split('\n')
    .filter((line) => !isBlank(line));
  const rows = lines.filter((line, index) => !isRule(line, index));
  const isBordered = rows.every(hasBorder);
  if (lines.length === 1 && !isBordered) refuseRows(text);
  const table = rows.map((row) => row.split('|').slice(isBordered ? 1 : 0));

  // Markdown fills a short row up on the right. In any other table, what it lacks could be anywhere.
  const isMarkdown = lines.length > 1 && isRule(lines[1], 1);
  const isRagged = table.some((cells) => cells.length !== table[0].length);
  if (isRagged && !(isMarkdown && (isBordered || !rows.some(hasBorder)))) refuseGap(text);

  const head = isMarkdown ? (table[0] ?? []).map((cell) => cell.trim()).filter(Boolean) : [];
  if (head.length > 1 && head.every((cell, col) => cell === `c${col + 1}`)) {
    refuseText('ambiguous', text, 'starts with columns or with clubs: write "Col 1" or "A♣" for "C1"');
  }

  const hasHeadings = isMarkdown && table[0]?.every((cell) => COLUMN_NAME.test(cell.trim()));
  return table.slice(hasHeadings ? 1 : 0).map((cells) => cells.map((cell) => readCell(cell, text)));
}
