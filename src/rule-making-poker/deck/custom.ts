import * as v from 'valibot';
import { dataFault, refuse } from '../../core/errors.js';
import type { Issue } from '../../core/faults/data.js';
import { isRecord } from '../../core/json.js';
import { exact, notArray, parseArgument } from '../../core/schema.js';
import type { Custom } from '../model/custom.js';
import { named, noFunction } from '../model/deck-code.js';
import type { Deck, RuleCard } from '../model/rule-card.js';
import { scoresOf } from '../model/rule-card.js';

export function missingScores(rule: RuleCard, custom: Custom, path: string): Issue[] {
  return scoresOf(rule).flatMap((part, index) => {
    if (part.kind !== 'custom' || typeof named(custom?.scores, part.name) === 'function') return [];
    const inScore = part === rule.score ? 'score' : `score[${index}]`;
    return noFunction(
      `${path}.${part === rule.winsWhen ? 'winsWhen' : inScore}.name`,
      rule,
      'score',
      part.name,
    );
  });
}

function missingAbility(rule: RuleCard, custom: Custom, path: string): Issue[] {
  if (rule.ability?.kind !== 'custom') return [];
  const ability = named(custom?.abilities, rule.ability.name);
  if (typeof ability?.choices === 'function' && typeof ability.effects === 'function') return [];
  return [noFunction(`${path}.ability.name`, rule, 'ability', rule.ability.name)];
}

/** A copy of the argument `custom`, which later changes to the caller's object do not reach. */
export function copyCustom(custom: Custom | undefined): Custom {
  // `missingScores` and `missingAbility` check the functions that a rule names.
  const functions = v.optional(v.custom<unknown>(isRecord, 'Object'));
  const schema = notArray(exact({ scores: functions, abilities: functions }));
  parseArgument('invalid-argument', 'custom', schema, custom ?? {});
  return { scores: custom?.scores && { ...custom.scores }, abilities: { ...custom?.abilities } };
}

/** A copy of the functions that a deck names. Refuses a missing one. */
export function readCustom(deck: Deck, custom: Custom | undefined): Custom {
  const functions = copyCustom(custom);
  const missing = deck.rules.flatMap((rule, index) => [
    ...missingScores(rule, functions, `rules[${index}]`),
    ...missingAbility(rule, functions, `rules[${index}]`),
  ]);
  if (missing.length > 0) refuse(dataFault('invalid-deck', missing));
  return functions;
}
