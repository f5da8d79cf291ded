import type { Fault } from '../types/fault.js';
import { dataFault, messageOf, RulesError } from './errors.js';
import type { StepResult } from './game.js';

/** Runs a check and returns its fault. Anything else that it throws means that `subject` is damaged. */
export function verdict(subject: 'state' | 'view', check: () => unknown): Fault | null {
  try {
    check();
    return null;
  } catch (error) {
    if (error instanceof RulesError) return error.fault;
    const message = `the ${subject} is damaged (${messageOf(error)})`;
    return dataFault('invalid-state', [{ path: '', reason: 'inconsistent', message }]);
  }
}

/** Turns a transition that throws into the result of `step`. */
export function stepResult<State, Event>(transition: (events: Event[]) => State): StepResult<State, Event> {
  const events: Event[] = [];
  const states: State[] = [];
  const error = verdict('state', () => states.push(transition(events)));
  return error ? { ok: false, error } : { ok: true, state: states[0], events };
}
