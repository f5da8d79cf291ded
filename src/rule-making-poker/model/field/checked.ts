/** The geometry of fields for callers, such as screens and custom abilities. The engine uses `placement.ts` unchecked. */
import { refuseValue } from '../../../core/errors.js';
import { nextCells } from './openings.js';
import { type Cell, cellsFit, checkLayout, isCell, isConnected } from './placement.js';

function checkCells(field: readonly Cell[]): void {
  if (!Array.isArray(field) || !Array.from(field).every(isCell)) {
    refuseValue('invalid-argument', 'field', '{ row, col }[]', field);
  }
}

/**
 * Where a field's next card can go in a floating frame, row by row. Throws `invalid-argument` for a field that does not
 * fit in 4×4. A custom ability finds the cells for its game's own frame in `table.freeCells`.
 *
 * @example
 * ```ts
 * import { freeCells, parseField } from 'tablerules/rule-making-poker';
 *
 * console.log(freeCells(parseField('2c 3c 4c 5c')).length); // 8
 * ```
 */
export function freeCells(field: readonly Cell[]): Cell[] {
  checkCells(field);
  checkLayout('invalid-argument', 'field', field);
  return nextCells(field, 'floating');
}

/** Whether cards lie as the rules demand: one in a cell, connected, and within 4×4. An empty field is legal. */
export function isLegalField(field: readonly Cell[]): boolean {
  checkCells(field);
  return cellsFit(field) && isConnected(field);
}
