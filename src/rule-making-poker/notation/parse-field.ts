import { firstRepeat } from '../../core/lists.js';
import { checkText, refuseText, withoutFullStop } from '../../core/typed-text.js';
import { cellsFit, type Placement } from '../model/field/placement.js';
import type { Grid } from './cells.js';
import { formatCard } from './format.js';
import { foldLayout } from './layout-text.js';
import { listAsLines } from './lists.js';
import { readPipeTable } from './pipe-table.js';
import { readRows } from './rows.js';

/** Lines that are about the text: a Markdown code fence, and the line that names a spreadsheet's separator. */
const FRAMING = /^ *```(text|txt|csv|tsv|json|md|markdown)? *$|^sep=.$/gm;

function readGrid(text: string): Grid {
  const layout = withoutFullStop(foldLayout(text).replace(FRAMING, ''));
  return layout.includes('|') ? readPipeTable(layout, text) : readRows(listAsLines(layout, text), text);
}

/**
 * Reads a field, row by row. `/` or a line break ends a row and `.` is an empty cell; the first cell is at row 0,
 * column 0. Cards are read as by `parseCard`. It also reads printed lists, a spreadsheet's export and Markdown
 * tables. Throws `invalid-text`, also for a card that is there twice, a field that is larger than 4×4, or a gap that
 * may or may not be an empty cell.
 *
 * @example
 * ```ts
 * import { parseField } from 'tablerules/rule-making-poker';
 *
 * console.log(parseField('Td Ts / . BJ')[2]); // { card: 'black-joker', row: 1, col: 1 }
 * ```
 */
export function parseField(text: string): Placement[] {
  checkText(text);
  const field = readGrid(text).flatMap((cells, row) =>
    cells.flatMap((card, col) => (card ? [{ card, row, col }] : [])),
  );
  const repeat = firstRepeat(field.map(({ card }) => card));
  if (repeat >= 0) refuseText('duplicate', formatCard(field[repeat].card), 'is there twice');
  if (!cellsFit(field)) refuseText('too-large', text, 'does not fit in 4×4');
  return field;
}
