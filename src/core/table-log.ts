/** How both games refuse an entry in the log of a real table. */
import { dataFault, refuse } from './errors.js';
import type { IssueReason } from './faults/data.js';
import type { Fault } from './faults/fault.js';

/** The same cause, with the path of the earlier entry that it contradicts, if there is one. */
export function contradicting(cause: Fault, earlier: string | undefined): Fault {
  return earlier === undefined ? cause : { ...cause, earlier };
}

/** The English sentence for a cause, and then where the earlier entry is. */
export function withEarlierEntry(sentence: string, { earlier }: Fault): string {
  return earlier === undefined ? sentence : `${sentence} This contradicts the earlier entry ${earlier}.`;
}

/** `index` is for an entry that is an action. */
export function refuseEntry(
  path: string,
  cause: Fault,
  reason: IssueReason = 'inconsistent',
  index?: number,
): never {
  const message = withEarlierEntry(cause.message, cause);
  const fault = dataFault('invalid-record', [{ path, reason, message }]);
  refuse({ ...fault, ...(index !== undefined && { index }), cause });
}
