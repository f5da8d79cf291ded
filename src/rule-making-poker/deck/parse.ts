import * as v from 'valibot';
import { dataFault, refuse, refuseData } from '../../core/errors.js';
import type { Issue } from '../../core/faults/data.js';
import { copyJson, deepFreeze, isRecord } from '../../core/json.js';
import { sum } from '../../core/lists.js';
import { checkSize, issuesOf, OWN_CONFIG } from '../../core/schema.js';
import type { Deck } from '../model/rule-card.js';
import { bytesOf, decodeBytes } from './bytes.js';
import { copiesOf, expandCopies } from './copies.js';
import { MAX_TEXT_LENGTH, readJson } from './json-text.js';
import { lintRules, rawParts } from './lint.js';
import { deckSchema, MAX_RULES, MAX_VALUES } from './schema.js';

/** Each part takes a search to tell whether it can score. */
const MAX_PARTS_IN_ALL = 2000;
/** No text within its limit takes more than three bytes a character. */
const MAX_BYTES = 3 * MAX_TEXT_LENGTH;

function refuseSize(path: string, message: string): never {
  refuseData('invalid-deck', path, 'too-large', message);
}

function readInput(input: unknown): ReturnType<typeof readJson> {
  if (typeof input === 'string') return readJson(input);
  const bytes = bytesOf(input);
  if (bytes === null) return { value: input, repeats: [] };
  if (bytes.length > MAX_BYTES) refuseSize('', `it is longer than ${MAX_BYTES} bytes`);
  return readJson(decodeBytes(bytes));
}

/** The number of characters in the strings and keys of a value. */
function textLength(value: unknown): number {
  if (typeof value === 'string') return value.length;
  if (Array.isArray(value)) return sum(value.map(textLength));
  return isRecord(value) ? sum(Object.entries(value).map(([key, item]) => key.length + textLength(item))) : 0;
}

/** Every copy of a rule counts, so that a deck that has been read can be read again. */
function checkLimits(deck: unknown, rules: readonly unknown[]): void {
  if (rules.length > MAX_RULES) refuseSize('rules', `there are more than ${MAX_RULES} rules`);
  checkSize('invalid-deck', deck, MAX_VALUES);
  const inAll = (measure: (rule: unknown) => number): number =>
    sum(rules.map((rule) => measure(rule) * (copiesOf(rule) ?? 1)));
  if (inAll(() => 1) > MAX_RULES)
    refuseSize('rules', `with their copies, there are more than ${MAX_RULES} rules`);
  if (inAll((rule) => rawParts(rule).length) > MAX_PARTS_IN_ALL) {
    refuseSize('rules', `there are more than ${MAX_PARTS_IN_ALL} score parts`);
  }
  if (inAll((rule) => (isRecord(rule) ? textLength(rule.meta) : 0)) > MAX_TEXT_LENGTH) {
    refuseSize('rules', `their meta is longer than ${MAX_TEXT_LENGTH} characters`);
  }
}

/** Puts issues in the order of their rules, and gives each the id of its rule. */
function byRule(issues: readonly Issue[], rules: readonly unknown[]): Issue[] {
  return issues
    .map((issue) => ({ issue, index: Number(/^rules\[(\d+)\]/.exec(issue.path)?.[1] ?? -1) }))
    .sort((a, b) => a.index - b.index)
    .map(({ issue, index }) => {
      const rule = rules[index];
      return isRecord(rule) && typeof rule.id === 'string' ? { ...issue, rule: rule.id } : issue;
    });
}

/**
 * Checks a deck and returns a frozen copy, in which each rule with `copies` has become that many rules. The deck may
 * be a parsed value, JSON text, or the bytes of a file in UTF-8 or in UTF-16 with its byte-order mark.
 * Throws `invalid-deck` with all of its faults at once, each with its path and the id of its rule.
 *
 * @example
 * ```ts
 * import { parseDeck } from 'tablerules/rule-making-poker';
 *
 * const deck = parseDeck('{ "id": "mine", "rules": [{ "id": "tie", "winsOnTie": true }] }');
 * console.log(deck.rules.length); // 1
 * ```
 */
export function parseDeck(input: unknown): Deck {
  const { value, repeats } = readInput(input);
  const rules: readonly unknown[] = isRecord(value) && Array.isArray(value.rules) ? value.rules : [];
  checkLimits(value, rules);
  const result = v.safeParse(deckSchema, value, OWN_CONFIG);
  const issues = [...repeats, ...(result.issues ?? []).flatMap(issuesOf), ...lintRules(rules)];
  if (!result.success || issues.length > 0) refuse(dataFault('invalid-deck', byRule(issues, rules)));
  const deck = { id: result.output.id, rules: result.output.rules.flatMap(expandCopies) };
  checkSize('invalid-deck', deck, MAX_VALUES);
  return deepFreeze(copyJson(deck));
}
