/** Finds spacing that looks like an empty cell. The spacing of padded or aligned cards does not. */
import { addTo } from '../../core/lists.js';
import { SIDE } from '../model/field/cell-set.js';
import type { WrittenCell } from './cells.js';
import { FILLER } from './layout-text.js';

export interface WrittenRow {
  /** Its text, with its indent. */
  readonly written: string;
  /** One at least. */
  readonly cells: readonly WrittenCell[];
}

type Measure = (text: string) => number;

function characterCount(text: string): number {
  return [...text].length;
}

/** As a padding function counts, but a filler among spaces is wider than they are. */
function paddedWidth(text: string): number {
  return characterCount(text.replaceAll(FILLER, '  '));
}

/** As a terminal shows it. */
function screenWidth(text: string): number {
  return paddedWidth(text.replace(/[가-힣]/g, '  '));
}

/** Where a cell lies, from the columns of its two edges, and how far that may differ within one column. */
interface Alignment {
  readonly position: (left: number, right: number) => number;
  readonly slack: number;
}

const LEFT: Alignment = { position: (left) => left, slack: 0 };
const RIGHT: Alignment = { position: (_, right) => right, slack: 0 };
const CENTRE: Alignment = { position: (left, right) => (left + right) / 2, slack: 0.5 };

function linesUp(rows: readonly WrittenRow[], measure: Measure, { position, slack }: Alignment): boolean {
  const columns = new Map<number, number[]>();
  for (const { written, cells } of rows) {
    for (const [col, { start, end }] of cells.entries()) {
      addTo(columns, col, position(measure(written.slice(0, start)), measure(written.slice(0, end))));
    }
  }
  return [...columns.values()].every((positions) => Math.max(...positions) - Math.min(...positions) <= slack);
}

function isAligned(rows: readonly WrittenRow[]): boolean {
  const uses = (blank: string): boolean => rows.some(({ written }) => written.trimEnd().includes(blank));
  // Full-width text has a filler wherever other text has a space.
  const measures = uses(' ') ? [paddedWidth, screenWidth] : [characterCount, screenWidth];
  // A filler is too wide to centre anything with.
  const alignments = uses(FILLER) ? [LEFT, RIGHT] : [LEFT, RIGHT, CENTRE];
  return measures.some((measure) => alignments.some((alignment) => linesUp(rows, measure, alignment)));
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

/** Gives the test of whether the gap before a cell has room for an empty cell, beside the other gaps of the field. */
function roomTest(rows: readonly WrittenRow[], longest: number): (gap: string, col: number) => boolean {
  const leastIndent = Math.min(...rows.map((row) => paddedWidth(gapBefore(row, 0))));
  const leastSeparator = Math.min(
    ...rows.flatMap((row) => row.cells.slice(1).map((_, col) => separatorWidth(gapBefore(row, col + 1)))),
  );
  // An empty cell takes the room of a dot and its separator at least. One more space is a slip, or pads a ten.
  const dotRoom = leastSeparator === 0 ? 1 : 2;
  // Where no row is long enough to lead around it, an empty cell would split the field. That is less likely, so it
  // must have the room of a card.
  const cardRoom = dotRoom + 1;
  return (gap, col) => {
    const hasFiller = gap.includes(FILLER);
    if (col === 0) return paddedWidth(gap) - leastIndent >= (hasFiller || longest >= 2 ? dotRoom : cardRoom);
    const extra = separatorWidth(gap) - leastSeparator;
    if (hasFiller) return extra > 0 || gap.includes(' ');
    return extra >= (longest >= 3 ? dotRoom : cardRoom);
  };
}

/** Whether spacing could stand for an empty cell that is not written. */
export function suggestsEmptyCell(rows: readonly WrittenRow[]): boolean {
  const longest = Math.max(...rows.map(({ cells }) => cells.length));
  // Whoever fills the rows up with dots has written every empty cell.
  const hasDots = rows.some(({ cells }) => cells.some(({ card }) => card === null));
  if (hasDots && rows.length > 1 && rows.every(({ cells }) => cells.length === longest)) return false;

  const hasRoom = roomTest(rows, longest);
  const aligned = isAligned(rows);
  const isSuspect = (gap: string, col: number): boolean => {
    // Nobody types a filler by a slip, so it pads only a card that has another in its column.
    const sharesColumn = rows.filter(({ cells }) => cells.length > col).length > 1;
    const isPadding = aligned && (sharesColumn || !gap.includes(FILLER));
    return hasRoom(gap, col) && !isPadding;
  };
  return rows
    .filter(({ cells }) => cells.length < SIDE)
    .some((row) => row.cells.some((_, col) => isSuspect(gapBefore(row, col), col)));
}
