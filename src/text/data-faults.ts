/** What both languages do to a fault in data before they put it into words. */
import type { DataFault } from '../core/faults/data.js';
import type { Fault } from '../core/faults/fault.js';

/** A fault in data. With a `cause`, its first issue says only where that cause lies. */
export type CausedFault = DataFault & { readonly message: string; readonly cause?: Fault };

/** A cause of the same code would repeat the heading, so its issues take the place that the outer fault gives. */
export function flattened(fault: CausedFault): CausedFault {
  const { cause } = fault;
  if (!cause || !('issues' in cause) || cause.code !== fault.code) return fault;
  const [outer] = fault.issues;
  const issues = cause.issues.map((inner) => ({
    ...outer,
    ...inner,
    path: [outer.path, inner.path].filter(Boolean).join(': '),
  }));
  return flattened({ ...cause, issues });
}
