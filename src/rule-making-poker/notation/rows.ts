/** Reads rows between slashes or line breaks, whose cells are between spaces, commas, semicolons or tabs. */
import { unwrap } from '../../core/typed-text.js';
import { checkOneCell, type Grid, readCell, readCells } from './cells.js';
import { FILLER, isBlank, refuseGap } from './layout-text.js';
import { suggestsEmptyCell, type WrittenRow } from './spacing.js';

/** Nothing between two marks, or between two tabs: it may be an empty cell or only a separator. */
const CELL_GAP = /(^|[,;])\s*[,;].*[^\s,;]|\S\s*\t[ \u3000]*\t\s*\S/;

/** Nothing between two slashes, or a line of only separators or fillers: it may be an empty row or not. */
const ROW_GAP = /\/[\s,;]*\/|\n *[\t,;\u3000][ \t,;\u3000]*\n/;

function indentOf(row: string): string {
  return row.slice(0, row.length - row.trimStart().length);
}

function hasRowGap(layout: string): boolean {
  const inner = layout.replace(/^[\s,;/]+/, '');
  const lastCell = inner.search(/[^\s,;/][\s,;/]*$/);
  return ROW_GAP.test(inner.slice(0, lastCell + 1));
}

function hasCellGap(rows: readonly string[]): boolean {
  const leadingTabs = new Set(rows.map((row) => indentOf(row).split('\t').length));
  return leadingTabs.size > 1 || rows.some((row) => CELL_GAP.test(row));
}

/** Reads a spreadsheet's export that has empty cells. They are certain, since each row has as many marks. */
function readSheet(rows: readonly string[], text: string): Grid {
  const mark = [';', ','].find((separator) => rows[0].includes(separator)) ?? '\t';
  // Tabs before the first card may be an indent. An empty cell after a card shows that they are not.
  if (mark === '\t' && !rows.some((row) => /\S *\t *(\t|$)/.test(row))) refuseGap(text);
  const table = rows.map((row) => row.split(mark));
  const isSheet = table.every((cells) => cells.length > 1 && cells.length === table[0].length);
  if (rows.length < 2 || !isSheet || table.flat().some((cell) => /[,;\t]/.test(cell))) refuseGap(text);
  return table.map((cells) => cells.map((cell) => readCell(cell, text)));
}

function readRow(written: string, text: string): WrittenRow {
  // Semicolons end the rows of a matrix in some languages, so only one cell may lie between two.
  const parts = written.split(';').filter((part) => !isBlank(part));
  if (parts.length > 1) for (const part of parts) checkOneCell(part, text);
  return { written, cells: readCells(written, text) };
}

/** Rows that share a line have no indent of their own, unless it could hold a cell that the row lacks. */
function trimSlashPadding(line: readonly WrittenRow[], text: string): WrittenRow[] {
  const longest = Math.max(...line.map(({ cells }) => cells.length));
  const space = line.some(({ written }) => written.includes(' ')) ? ' ' : FILLER;
  return line.map(({ written, cells }, index) => {
    const isOnlyPadding = !indentOf(written).includes(FILLER) && (index === 0 || cells.length === longest);
    if (isOnlyPadding) return readRow(written.trimStart(), text);
    if (index === 0) return { written, cells };
    // A slash may have as many spaces after it as before it.
    const spacesBefore = line[index - 1].written.length - line[index - 1].written.replace(/ +$/, '').length;
    return readRow(written.replace(new RegExp(`^${space}{0,${Math.max(1, spacesBefore)}}`), ''), text);
  });
}

/** Takes off the indent that all lines have. */
function dedent(lines: readonly string[]): string[] {
  const indents = lines.map(indentOf);
  let common = indents[0] ?? '';
  while (!indents.every((indent) => indent.startsWith(common))) common = common.slice(0, -1);
  // A single line may start with an empty cell: a filler, or nothing before a tab that is a separator.
  if (lines.length === 1 && (common.includes(FILLER) || /\S\s*\t\s*\S/.test(lines[0]))) return [...lines];
  return lines.map((line) => line.slice(common.length));
}

function splitRows(line: string): string[] {
  return line
    .split('/')
    .filter((row) => !isBlank(row))
    .map(unwrap);
}

export function readRows(layout: string, text: string): Grid {
  if (hasRowGap(layout)) refuseGap(text);
  const lines = dedent(layout.split('\n').filter((line) => !isBlank(line)));
  const written = lines.flatMap(splitRows);
  if (hasCellGap(written)) return readSheet(written, text);

  const rows = lines.flatMap((line) => {
    const onLine = splitRows(line).map((row) => readRow(row, text));
    return onLine.length > 1 ? trimSlashPadding(onLine, text) : onLine;
  });
  if (suggestsEmptyCell(rows.filter(({ cells }) => cells.length > 0))) refuseGap(text);
  return rows.map(({ cells }) => cells.map(({ card }) => card));
}
