/** What every call of a deck's own functions goes through. */
import { dataFault, messageOf, quote, RulesError } from '../../core/errors.js';
import type { Issue } from '../../core/faults/data.js';
import { hasKey } from '../../core/json.js';
import type { RuleCard, RuleId } from './rule-card.js';

/** Only own keys count, so that a deck cannot name `constructor`. */
export function named<T>(functions: Readonly<Record<string, T>> | undefined, name: string): T | undefined {
  return functions && hasKey(functions, name) ? functions[name] : undefined;
}

export function noFunction(path: string, rule: RuleCard, what: string, name: string): Issue {
  return {
    path,
    rule: rule.id,
    reason: 'no-function',
    message: `no custom ${what} ${quote(name)} was passed`,
  };
}

/** Runs a deck's own code, and the checks of what it returns. Whatever goes wrong there is the deck's fault. */
export function blameDeck<T>(rule: RuleId, path: string, run: () => T): T {
  try {
    return run();
  } catch (cause) {
    const message =
      cause instanceof RulesError ? cause.message.replace(/^Invalid deck: /, '') : messageOf(cause);
    throw new RulesError(dataFault('invalid-deck', [{ path, rule, reason: 'custom-failed', message }]), {
      cause,
    });
  }
}
