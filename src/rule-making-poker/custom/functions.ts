import type { Json } from '../../core/json.js';
import type { Issue } from '../../types/data-faults.js';
import type { Seat } from '../../types/game.js';
import { partsOf } from '../deck/rule-card.js';
import type { RuleCard, RuleId } from '../deck/types.js';
import type { AbilityTable, Effect, Table } from '../types.js';
import { named, noFunction } from './boundary.js';
import type { CustomScore, CustomScores } from './score.js';

/**
 * Pure functions. They see a copy of the table as it is once the used rule has been discarded. Write
 * `CustomAbility<AbilityTable>` for functions that read `protectedSeats` or `freeCells`.
 */
export interface CustomAbility<Seen extends Table = Table> {
  /**
   * The values that `seat` may choose from: at most 10,000, with 1,000,000 values in all. With none, the
   * ability cannot be used.
   */
  choices(table: Seen, seat: Seat, rule: RuleId): readonly Json[];
  /** What one of those values does, as at most 1,000 effects. They may name only cards and rules that are face up. */
  effects(table: Seen, seat: Seat, value: Json, rule: RuleId): readonly Effect[];
  /** What `describeAction` and `describeEvent` call one of those values, in the language of this tag. */
  label?(value: Json, language: string): string;
}

/** The functions that a deck's custom rules name. */
export interface Custom {
  /** By the `name` of a custom score. */
  readonly scores?: Readonly<Record<string, CustomScore>> | undefined;
  /** By the `name` of a custom ability. */
  readonly abilities?: Readonly<Record<string, CustomAbility>> | undefined;
}

/** What every function takes as `custom`: a `Custom`, whose scores may also give groups and whose abilities see more. */
export interface AnyCustom {
  /** By the `name` of a custom score. */
  readonly scores?: CustomScores | undefined;
  /** By the `name` of a custom ability. */
  readonly abilities?: Readonly<Record<string, CustomAbility<AbilityTable>>> | undefined;
}

export function missingScores(rule: RuleCard, custom: AnyCustom, path: string): Issue[] {
  return partsOf(rule).flatMap((part, index) => {
    if (part.kind !== 'custom' || typeof named(custom?.scores, part.name) === 'function') return [];
    return noFunction(
      `${path}.score${part === rule.score ? '' : `[${index}]`}.name`,
      rule,
      'score',
      part.name,
    );
  });
}

export function missingAbility(rule: RuleCard, custom: AnyCustom, path: string): Issue[] {
  if (rule.ability?.kind !== 'custom') return [];
  const ability = named(custom?.abilities, rule.ability.name);
  if (typeof ability?.choices === 'function' && typeof ability.effects === 'function') return [];
  return [noFunction(`${path}.ability.name`, rule, 'ability', rule.ability.name)];
}
