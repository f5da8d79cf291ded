/** Checks a deck that is a value already. It reads no text and no bytes, so a game alone brings no parser into a bundle. */
import * as v from 'valibot';
import { dataFault, refuse, refuseData, refuseValue } from '../../core/errors.js';
import type { Issue } from '../../core/faults/data.js';
import { deepFreeze, isRecord } from '../../core/json.js';
import { sum } from '../../core/lists.js';
import { checkSize, issuesOf, OWN_CONFIG } from '../../core/schema.js';
import type { Deck, RuleCard } from '../model/rule-card.js';
import { copiesOf, idsOf } from './copies.js';
import { lintRules, rawParts } from './lint.js';
import { CHECKED_RULES, deckSchema, MAX_RULES, MAX_TEXT_LENGTH, MAX_VALUES } from './schema.js';

/** Each part takes a search to tell whether it can score. */
const MAX_PARTS_IN_ALL = 2000;

export function refuseSize(path: string, message: string): never {
  refuseData('invalid-deck', path, 'too-large', message);
}

/** A buffer or any view of one, also from another realm. */
export function isBytes(input: unknown): input is ArrayBuffer | ArrayBufferView {
  return ArrayBuffer.isView(input) || Object.prototype.toString.call(input) === '[object ArrayBuffer]';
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

/** What JSON would keep of a value. Unlike a copy through JSON text, it shares the strings. */
function plainCopy(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(plainCopy);
  // JSON has no -0.
  if (!isRecord(value)) return value === 0 ? 0 : value;
  const entries = Object.entries(value).filter(([, item]) => item !== undefined);
  return Object.fromEntries(entries.map(([key, item]) => [key, plainCopy(item)]));
}

/** The copies of a rule differ in their ids, and share all else. */
function frozenCopies(rule: RuleCard): RuleCard[] {
  if (CHECKED_RULES.has(rule)) return [rule];
  const card = deepFreeze(plainCopy({ ...rule, copies: undefined }) as RuleCard);
  const cards = idsOf(rule).map((id) => Object.freeze({ ...card, id }));
  for (const copy of cards) CHECKED_RULES.add(copy);
  return cards;
}

/** As `parseDeck`, for a parsed value. `known` has the faults that were found in its text. */
export function checkDeck(value: unknown, known: readonly Issue[] = []): Deck {
  if (typeof value === 'string' || isBytes(value))
    refuseValue('invalid-deck', '', 'Deck | parseDeck(file)', value);
  const rules: readonly unknown[] = isRecord(value) && Array.isArray(value.rules) ? value.rules : [];
  checkLimits(value, rules);
  const result = v.safeParse(deckSchema, value, OWN_CONFIG);
  const issues = [...known, ...(result.issues ?? []).flatMap(issuesOf), ...lintRules(rules)];
  if (!result.success || issues.length > 0) refuse(dataFault('invalid-deck', byRule(issues, rules)));
  const deck = { id: result.output.id, rules: Object.freeze(result.output.rules.flatMap(frozenCopies)) };
  checkSize('invalid-deck', deck, MAX_VALUES);
  return Object.freeze(deck);
}
