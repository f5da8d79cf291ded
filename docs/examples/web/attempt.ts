import { RulesError } from 'tablerules';

/** What `work` returns, or the library's refusal. Any other error is a bug, and is thrown on. */
export function attempt<Result>(work: () => Result): Result | RulesError {
  try {
    return work();
  } catch (error) {
    if (error instanceof RulesError) return error;
    throw error;
  }
}
