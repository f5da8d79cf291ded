import type { DataFault, DataFaultCode, Issue, IssueReason } from './faults/data.js';
import type { Fault, FaultCode } from './faults/fault.js';
import { isRecord } from './json.js';

const BRAND: symbol = Symbol.for('tablerules.RulesError');

/**
 * The one error that the library throws. `instanceof` holds across entry points, ESM and CommonJS.
 *
 * @example
 * ```ts
 * import { RulesError, voodooPrince } from 'tablerules';
 *
 * try {
 *   voodooPrince.setup({ players: 9, seed: 1 });
 * } catch (error) {
 *   if (error instanceof RulesError) console.log(error.code); // invalid-options
 * }
 * ```
 */
export class RulesError extends Error {
  /** The same as `fault.code`. */
  readonly code: FaultCode;
  /** The cause as plain JSON, to send to a client or pass to `describeError`. */
  readonly fault: Fault;

  /** Wraps a fault, such as one that `step` returned, so that it can be thrown. */
  constructor(fault: Fault, options?: { readonly cause?: unknown }) {
    if (typeof fault?.code !== 'string') refuseValue('invalid-argument', 'fault', '{ code, message }', fault);
    super(fault.message);
    // Older engines ignore the second argument of `Error`.
    if (isRecord(options) && 'cause' in options) {
      Object.defineProperty(this, 'cause', { value: options.cause, writable: true, configurable: true });
    }
    this.name = 'RulesError';
    this.code = fault.code;
    this.fault = fault;
    Object.defineProperty(this, BRAND, { value: true });
  }

  /** Recognises the errors of every copy of this class. */
  static [Symbol.hasInstance](value: unknown): boolean {
    // biome-ignore lint/complexity/noThisInStatic: a user's subclass must keep the ordinary check
    if (this !== RulesError) return Function.prototype[Symbol.hasInstance].call(this, value);
    return typeof value === 'object' && value !== null && BRAND in value;
  }
}

export function refuse(fault: Fault): never {
  throw new RulesError(fault);
}

const HEADINGS: Readonly<Record<DataFaultCode, string>> = {
  'invalid-options': 'Invalid options',
  'malformed-action': 'Malformed action',
  'invalid-state': 'Invalid state',
  'invalid-deck': 'Invalid deck',
  'invalid-record': 'Invalid record',
  'invalid-argument': 'Invalid argument',
  'invalid-text': 'Invalid text',
};

/** A hostile deck can have thousands of issues. All are in `issues`; the message stays readable. */
export const ISSUES_IN_MESSAGE = 20;

export function dataFault<Code extends DataFaultCode>(
  code: Code,
  issues: readonly Issue[],
): DataFault<Code> & { readonly message: string } {
  const lines = issues.slice(0, ISSUES_IN_MESSAGE).map(({ path, rule, message }) => {
    const place = rule === undefined ? path : `${path} (rule ${quote(rule)})`;
    return place ? `${place}: ${message}` : message;
  });
  if (issues.length > lines.length) lines.push(`and ${issues.length - lines.length} more`);
  const message = [`${HEADINGS[code]}:`, ...lines].join(lines.length > 1 ? '\n  ' : ' ');
  return { code, path: issues[0].path, issues, message };
}

export function refuseData(
  code: DataFaultCode,
  path: string,
  reason: IssueReason,
  message: string,
  expected?: string,
): never {
  refuse(dataFault(code, [{ path, reason, ...(expected && { expected }), message }]));
}

export function refuseValue(code: DataFaultCode, path: string, expected: string, value: unknown): never {
  const reason = value === undefined ? 'missing' : 'invalid-value';
  refuseData(code, path, reason, `expected ${expected}, got ${quote(value)}`, expected);
}

/** A short and safe rendering of any value, for a message. */
export function quote(value: unknown): string {
  if (typeof value === 'string')
    return JSON.stringify(value.length > 100 ? `${value.slice(0, 100)}…` : value);
  if (Array.isArray(value)) return 'an array';
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : quote(error);
}
