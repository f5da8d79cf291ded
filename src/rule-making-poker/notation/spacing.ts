/** Finds spacing that looks like an empty cell. The spacing of padded or aligned cards does not. */
import { SIDE } from '../field/cell-set.js';
import type { WrittenCell } from './cells.js';
import { FILLER } from './layout-text.js';

export interface WrittenRow {
  /** Its text, with its indent. */
  readonly written: string;
  /** One at least. */
  readonly cells: readonly WrittenCell[];
}

type Measure = (text: string) => number;

/** As a padding function counts, but a filler among spaces is wider than they are. */
function paddedWidth(text: string): number {
  return [...text.replaceAll(FILLER, '  ')].length;
}

/** As a terminal shows it. */
function screenWidth(text: string): number {
  return paddedWidth(text.replace(/[가-힣]/g, '  '));
}

/** Whether each column is aligned on the left, on the right or in the middle. */
function linesUp(rows: readonly WrittenRow[], measure: Measure): boolean {
  const edges = rows.map(({ written, cells }) =>
    cells.map(({ start, end }) => [measure(written.slice(0, start)), measure(written.slice(0, end))]),
  );
  const agree = (position: (left: number, right: number) => number, slack: number): boolean =>
    edges.every((row) =>
      row.every(([left, right], col) =>
        edges.every(
          (other) =>
            !other[col] || Math.abs(position(left, right) - position(other[col][0], other[col][1])) <= slack,
        ),
      ),
    );
  return agree((left) => left, 0) || agree((_, right) => right, 0) || agree((left, right) => left + right, 1);
}

function isAligned(rows: readonly WrittenRow[]): boolean {
  const measures: Measure[] = [paddedWidth, screenWidth];
  // Full-width text has a filler wherever other text has a space.
  if (!rows.some(({ written }) => written.trimEnd().includes(' '))) measures.push((text) => [...text].length);
  return measures.some((measure) => linesUp(rows, measure));
}

/** What is written before a cell: the indent, or the separator. */
function gapBefore({ written, cells }: WrittenRow, col: number): string {
  return written.slice(col === 0 ? 0 : cells[col - 1].end, cells[col].start);
}

/** Only blanks count beside a comma, and a tab is one separator however it is padded. */
function separatorWidth(gap: string): number {
  if (gap === '') return 0;
  return Math.max(1, paddedWidth(gap.replace(gap.includes('\t') ? /[ \t,;]/g : /[,;]/g, '')));
}

/** Whether spacing could stand for an empty cell that is not written. */
export function suggestsEmptyCell(rows: readonly WrittenRow[]): boolean {
  const longest = Math.max(...rows.map(({ cells }) => cells.length));
  // Whoever fills the rows up with dots has written every empty cell.
  const hasDots = rows.some(({ cells }) => cells.some(({ card }) => card === null));
  if (hasDots && rows.length > 1 && rows.every(({ cells }) => cells.length === longest)) return false;

  const leastIndent = Math.min(...rows.map((row) => paddedWidth(gapBefore(row, 0))));
  const leastSeparator = Math.min(
    ...rows.flatMap((row) => row.cells.slice(1).map((_, col) => separatorWidth(gapBefore(row, col + 1)))),
  );
  // An empty cell takes the room of a dot and a space at least. One more space is a slip, or pads a ten.
  const dotRoom = leastSeparator === 0 ? 1 : 2;
  // Where no row is long enough to lead around it, it would split the field. Then it takes the room of a card.
  const room = (bridge: number): number => (longest < bridge ? dotRoom + 1 : dotRoom);
  const isWide = (gap: string, col: number): boolean => {
    if (col === 0) return paddedWidth(gap) - leastIndent >= room(gap.includes(FILLER) ? 0 : 2);
    const extra = separatorWidth(gap) - leastSeparator;
    return gap.includes(FILLER) ? extra > 0 || gap.includes(' ') : extra >= room(3);
  };

  const aligned = isAligned(rows);
  const isPadding = (gap: string, col: number): boolean => {
    const hasNeighbour = rows.filter(({ cells }) => cells.length > col).length > 1;
    return aligned && (hasNeighbour || !gap.includes(FILLER));
  };
  const rowsWithRoom = rows.filter(({ cells }) => cells.length < SIDE);
  return rowsWithRoom.some((row) =>
    row.cells.some((_, col) => isWide(gapBefore(row, col), col) && !isPadding(gapBefore(row, col), col)),
  );
}
