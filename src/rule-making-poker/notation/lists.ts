/** Rewrites a list that a program printed, such as `[["Ah", "Kd"], [null, "2c"]]`, as one line for each row. */
import { closerOf, unwrap } from '../../core/typed-text.js';
import { checkOneCell } from './cells.js';
import { isBlank } from './layout-text.js';

const OPENS_LIST = /^\s*[[({]/;

/** The items of a list of lists, or `undefined` if anything else is in it. */
function innerLists(items: string): string[] | undefined {
  const lists: string[] = [];
  let rest = items.trim();
  while (rest !== '') {
    const end = OPENS_LIST.test(rest) ? closerOf(rest, 0) : -1;
    if (end < 0) return undefined;
    lists.push(rest.slice(1, end));
    rest = rest.slice(end + 1).replace(/^\s*,?\s*/, '');
  }
  return lists;
}

function onOneLine(items: string): string {
  return items.includes('\n')
    ? items
        .split('\n')
        .map((line) => line.trim())
        .join(' ')
        .trim()
    : items;
}

/** Text that is in no list only loses the quotation marks around it. */
export function listAsLines(layout: string, text: string): string {
  const items = unwrap(layout);
  if (items === layout || !OPENS_LIST.test(layout)) return items;
  const rows = innerLists(items);
  if (rows) return rows.map((row) => (isBlank(row) ? '.' : onOneLine(row))).join('\n');

  // After a comma, a line break may only be the printer's. With one item on each line, it surely is.
  const lines = items.trim().split('\n');
  if (!lines.slice(0, -1).some((line) => line.trimEnd().endsWith(','))) return items;
  for (const line of lines) checkOneCell(line, text);
  return onOneLine(items);
}
