/** What the schema cannot see: rules that cannot work. It reads raw input, so that all faults are reported at once. */
import * as v from 'valibot';
import { quote } from '../../core/errors.js';
import type { Issue } from '../../core/faults/data.js';
import { hasKey, isRecord } from '../../core/json.js';
import { OWN_CONFIG, type Schema } from '../../core/schema.js';
import { ACTING_FLAGS, ACTING_KEYS } from '../model/rule-card.js';
import { idSchema, MAX_ID_LENGTH } from '../model/schemas.js';
import type { Score } from '../model/scores.js';
import type { Obstacle } from '../scoring/kind.js';
import { kindOf, SCORE_KINDS } from '../scoring/kinds/index.js';
import { whenSchema, whyNeverSoMany } from '../scoring/when.js';
import { idsOf } from './copies.js';

type Raw = Readonly<Record<string, unknown>>;

interface RawPart {
  readonly part: unknown;
  /** From the rule on. */
  readonly path: string;
}

function fits(schema: Schema<unknown>, value: unknown): boolean {
  return v.safeParse(schema, value, { ...OWN_CONFIG, abortEarly: true }).success;
}

function listParts(parts: readonly unknown[], path: string): RawPart[] {
  return parts.map((part, index) => ({ part, path: `${path}[${index}]` }));
}

/** The parts of a rule's `score` and `winsWhen`. */
function outerParts(rule: Raw): RawPart[] {
  return ['score', 'winsWhen'].flatMap((path) => {
    const part = rule[path];
    if (part === undefined) return [];
    return Array.isArray(part) ? listParts(part, path) : { part, path };
  });
}

/** The same, where an `exclusive` stands for the parts within it. */
export function rawParts(rule: unknown): RawPart[] {
  return (isRecord(rule) ? outerParts(rule) : []).flatMap(({ part, path }) =>
    isRecord(part) && part.kind === 'exclusive' && Array.isArray(part.parts)
      ? listParts(part.parts, `${path}.parts`)
      : { part, path },
  );
}

/** A part without whatever the schema refuses in it. If even that can never score, neither can the mended part. */
function soundPart(part: unknown): Score | null {
  if (!isRecord(part) || typeof part.kind !== 'string' || !hasKey(SCORE_KINDS, part.kind)) return null;
  const sound: Record<string, unknown> = {};
  for (const [key, schema] of Object.entries(SCORE_KINDS[part.kind as Score['kind']].schema.entries)) {
    const result = v.safeParse(schema, key === 'points' ? 1 : part[key], { ...OWN_CONFIG, abortEarly: true });
    if (result.success) sound[key] = result.output;
    else if (schema.type !== 'optional') return null;
  }
  return sound as Score;
}

function obstacleIssues(path: string, obstacle: Obstacle | null): Issue[] {
  if (obstacle === null) return [];
  return [
    {
      path: `${path}.${obstacle.key}`,
      reason: 'never-scores',
      message: `it can never score: ${obstacle.message}`,
    },
  ];
}

function neverScoring(rule: Raw): Issue[] {
  const inParts = rawParts(rule).flatMap(({ part, path }) => {
    const sound = soundPart(part);
    return obstacleIssues(path, sound && kindOf(sound).whyNeverScores(sound));
  });
  const inConditions = outerParts(rule).flatMap(({ part, path }) => {
    if (!isRecord(part) || part.when === undefined) return [];
    const when = v.safeParse(whenSchema, part.when, OWN_CONFIG);
    return when.success ? obstacleIssues(`${path}.when`, whyNeverSoMany(when.output)) : [];
  });
  return [...inParts, ...inConditions];
}

function neverWinning({ winsWhen }: Raw): Issue[] {
  if (!isRecord(winsWhen) || typeof winsWhen.points !== 'number' || winsWhen.points > 0) return [];
  return [
    {
      path: 'winsWhen.points',
      reason: 'never-scores',
      message: 'it can never win: its points must be above 0',
    },
  ];
}

/** The keys with which a rule does something. */
function actingKeys(rule: Raw): string[] {
  return [
    ...ACTING_KEYS.filter((key) => rule[key] !== undefined),
    ...ACTING_FLAGS.filter((flag) => rule[flag]),
  ];
}

function missingKeys(rule: Raw): Issue[] {
  if (actingKeys(rule).length === 0) {
    const message =
      'a rule needs a score, an ability or winsOnTie (or winsWhen, protects, lowestWins, passesLeft or textOnly)';
    return [{ path: 'score', reason: 'missing', message }];
  }
  const { text, ability } = rule;
  if (isRecord(text) ? Object.values(text).some(Boolean) : text !== undefined) return [];
  const isCustom = [...rawParts(rule).map(({ part }) => part), ability].some(
    (part) => isRecord(part) && part.kind === 'custom',
  );
  if (!isCustom && rule.textOnly !== true) return [];
  return [
    { path: 'text', reason: 'missing', message: `a ${isCustom ? 'custom' : 'textOnly'} rule needs a text` },
  ];
}

function clashingKeys(rule: Raw): Issue[] {
  const clash = (path: string, message: string): Issue => ({ path, reason: 'inconsistent', message });
  const besideText = rule.textOnly === true ? actingKeys(rule).filter((key) => key !== 'textOnly') : [];
  const issues = besideText.map((key) =>
    clash(key, `a textOnly rule does nothing, so it cannot have ${key}`),
  );
  if (rule.giveAway === true && isRecord(rule.ability) && rule.ability.forced === true) {
    issues.push(clash('ability.forced', 'a rule that must be given away cannot be forced'));
  }
  if (rule.reuseCards === true && rule.score === undefined) {
    issues.push(clash('reuseCards', 'a rule without a score uses no cards'));
  }
  if (isRecord(rule.winsWhen) && rule.winsWhen.kind === 'multiply') {
    issues.push(clash('winsWhen.kind', 'a multiplier has no points of its own, so it cannot be a condition'));
  }
  return issues;
}

/** `taken` holds the ids of the earlier rules, and gains those of this one. */
function badIds(rule: Raw, taken: Set<string>): Issue[] {
  const ids = idsOf(rule);
  const repeat = ids.find((id) => taken.has(id));
  for (const id of ids) taken.add(id);
  if (repeat !== undefined) {
    const message = `an earlier rule has ${repeat === rule.id ? 'this id' : `the id of its copy ${quote(repeat)}`}`;
    return [{ path: 'id', reason: 'duplicate', message }];
  }
  if (!fits(idSchema, rule.id) || ids.every((id) => fits(idSchema, id))) return [];
  const message = `the ids of its copies are longer than ${MAX_ID_LENGTH} characters`;
  return [{ path: 'id', reason: 'too-large', message }];
}

export function lintRules(rules: readonly unknown[]): Issue[] {
  const taken = new Set<string>();
  return rules.flatMap((rule, index) => {
    if (!isRecord(rule)) return [];
    const issues = [
      ...missingKeys(rule),
      ...clashingKeys(rule),
      ...neverScoring(rule),
      ...neverWinning(rule),
      ...badIds(rule, taken),
    ];
    return issues.map((issue) => ({ ...issue, path: `rules[${index}].${issue.path}` }));
  });
}
