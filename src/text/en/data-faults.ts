import { dataFault as compose } from '../../core/errors.js';
import type { Issue } from '../../core/faults/data.js';
import { withEarlierEntry } from '../../core/table-log.js';
import { type CausedFault, flattened } from '../data-faults.js';
import type { Words } from '../phrasebook.js';

/** Puts the line and column before the path, unless the message has them already. */
function withPlace(issue: Issue): Issue {
  const { line, column, path, message } = issue;
  if (line === undefined || new RegExp(`\\bline ${Number(line)}\\b`).test(`${path} ${message}`)) return issue;
  const place = [`line ${line}`, column && `column ${column}`, path];
  return { ...issue, path: place.filter(Boolean).join(', ') };
}

export function dataFault(fault: CausedFault, words: Words): string {
  if (!fault.cause && fault.issues.every(({ line }) => line === undefined)) return fault.message;
  const { code, issues, cause } = flattened(fault);
  const message = cause && withEarlierEntry(words.fault(cause), cause);
  const told = message ? [{ ...issues[0], message }, ...issues.slice(1)] : issues;
  return compose(code, told.map(withPlace)).message;
}
