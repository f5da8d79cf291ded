import * as v from 'valibot';
import { dataFault, messageOf, refuse, refuseData } from '../../core/errors.js';
import { copyJson, deepFreeze, isRecord } from '../../core/json.js';
import { checkSize, issuesOf } from '../../core/schema.js';
import type { Issue } from '../../types/data-faults.js';
import { whyNeverScores } from './possible.js';
import { deckSchema, MAX_RULES, scoreSchema } from './schema.js';
import type { Deck, Score } from './types.js';

const MAX_TEXT_LENGTH = 8_000_000;
const MAX_VALUES = 200_000;
/** Each part takes a search to tell whether it can score. */
const MAX_PARTS_IN_ALL = 2000;

function readJson(text: string): unknown {
  if (text.length > MAX_TEXT_LENGTH) {
    refuseData('invalid-deck', '', 'too-large', `it is longer than ${MAX_TEXT_LENGTH} characters`);
  }
  try {
    return JSON.parse(text.replace(/^\uFEFF+/, ''));
  } catch (error) {
    refuseData('invalid-deck', '', 'not-json', `it is not JSON (${messageOf(error)})`);
  }
}

function isCustom(part: unknown): boolean {
  return isRecord(part) && part.kind === 'custom';
}

function rawParts(rule: unknown): readonly unknown[] {
  const score = isRecord(rule) ? rule.score : undefined;
  return score === undefined ? [] : Array.isArray(score) ? score : [score];
}

/** A part without whatever the schema refuses in it. If even that can never score, neither can the mended part. */
function soundPart(part: unknown): Score | null {
  if (!isRecord(part)) return null;
  const base = { kind: part.kind, points: 1, ...(part.kind === 'groups' && { size: part.size }) };
  if (!v.is(scoreSchema, base)) return null;
  const conditions = ['cards', 'pattern', 'sum', 'shape', 'min', 'max']
    .map((key) => ({ [key]: part[key] }))
    .filter((condition) => v.is(scoreSchema, { ...base, ...condition }));
  return Object.assign(base, ...conditions);
}

/** What the schema cannot see. It reads raw input, so that these faults are reported along with the schema's. */
function lintRule(rule: Readonly<Record<string, unknown>>, path: string): Issue[] {
  const { score, ability, winsOnTie, text } = rule;
  const parts = rawParts(rule);
  const issues: Issue[] = [];
  if (
    score === undefined &&
    ability === undefined &&
    !winsOnTie &&
    !rule.protects &&
    !rule.lowestWins &&
    !rule.textOnly
  ) {
    issues.push({
      path: `${path}.score`,
      reason: 'missing',
      message: 'a rule needs a score, an ability or winsOnTie',
    });
  }
  if (
    [...parts, ability].some(isCustom) &&
    (text === undefined || (isRecord(text) && !Object.values(text).some(Boolean)))
  ) {
    issues.push({ path: `${path}.text`, reason: 'missing', message: 'a custom rule needs a text' });
  }
  parts.forEach((part, index) => {
    const sound = soundPart(part);
    const never = sound && whyNeverScores(sound);
    if (never === null) return;
    const at = `${path}.score${parts === score ? `[${index}]` : ''}.${never.field}`;
    issues.push({ path: at, reason: 'never-scores', message: `it can never score: ${never.message}` });
  });
  return issues;
}

function lintRules(rules: readonly unknown[]): Issue[] {
  const ids = new Set<unknown>();
  return rules.flatMap((rule, index) => {
    if (!isRecord(rule)) return [];
    const issues = lintRule(rule, `rules[${index}]`);
    if (typeof rule.id === 'string' && ids.has(rule.id)) {
      issues.push({
        path: `rules[${index}].id`,
        reason: 'duplicate',
        message: 'an earlier rule has this id',
      });
    }
    ids.add(rule.id);
    return issues;
  });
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
 * Checks a deck, given as JSON text or as a parsed value, and returns a frozen copy. Throws `invalid-deck` with
 * all of its faults at once, each with its path and the id of its rule.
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
  const value = typeof input === 'string' ? readJson(input) : input;
  const rules: readonly unknown[] = isRecord(value) && Array.isArray(value.rules) ? value.rules : [];
  if (rules.length > MAX_RULES)
    refuseData('invalid-deck', 'rules', 'too-large', `there are more than ${MAX_RULES} rules`);
  checkSize('invalid-deck', value, MAX_VALUES);
  if (rules.flatMap(rawParts).length > MAX_PARTS_IN_ALL)
    refuseData('invalid-deck', 'rules', 'too-large', `there are more than ${MAX_PARTS_IN_ALL} score parts`);
  const result = v.safeParse(deckSchema, value);
  const issues = [...(result.issues ?? []).flatMap(issuesOf), ...lintRules(rules)];
  if (issues.length > 0) refuse(dataFault('invalid-deck', byRule(issues, rules)));
  const deck = result.output as Deck;
  return deepFreeze(copyJson({ id: deck.id, rules: deck.rules }));
}
