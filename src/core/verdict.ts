import { dataFault, messageOf, RulesError } from './errors.js';
import type { Fault } from './faults/fault.js';
import type { StepResult } from './game.js';

type Subject = 'state' | 'view';

/**
 * What to throw for an error that came up while a trusted state or view was read. Anything but a `RulesError` means
 * that it is damaged. A `try` costs nothing until it catches, so hot paths use this in place of checks.
 */
export function blameDamage(subject: Subject, error: unknown): RulesError {
  if (error instanceof RulesError) return error;
  const message = `the ${subject} is damaged (${messageOf(error)})`;
  const fault = dataFault('invalid-state', [{ path: '', reason: 'inconsistent', message }]);
  return new RulesError(fault, { cause: error });
}

/** Runs code that reads a trusted state or view, so that it throws nothing but a `RulesError`. */
export function reading<T>(subject: Subject, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw blameDamage(subject, error);
  }
}

/** Runs a check and returns its fault. */
export function verdict(subject: Subject, check: () => unknown): Fault | null {
  try {
    check();
    return null;
  } catch (error) {
    return blameDamage(subject, error).fault;
  }
}

/** Turns a transition that throws into the result of `step`. */
export function stepResult<State, Event>(transition: (events: Event[]) => State): StepResult<State, Event> {
  const events: Event[] = [];
  try {
    return { ok: true, state: transition(events), events };
  } catch (error) {
    return { ok: false, error: blameDamage('state', error).fault };
  }
}
