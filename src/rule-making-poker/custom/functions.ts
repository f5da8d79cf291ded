import { quote } from '../../core/errors.js';
import { isInteger, type Json } from '../../core/json.js';
import type { Issue } from '../../types/data-faults.js';
import type { Seat } from '../../types/game.js';
import type { Face } from '../cards.js';
import { partsOf } from '../deck/rule-card.js';
import type { RuleCard, RuleId } from '../deck/types.js';
import type { Cell } from '../field/placement.js';
import type { Holding } from '../scoring/types.js';
import type { Effect, Table } from '../types.js';
import { blameDeck, named, noFunction } from './boundary.js';

/** What a custom score sees. */
export interface ScoreContext {
  /** The holder's cards. Each joker has been given a face; the engine tries them all and keeps the best. */
  readonly field: readonly (Cell & { readonly card: Face; readonly joker: boolean })[];
  /** The rule that is being scored. */
  readonly rule: RuleCard;
  /** All of the holder's rules, this one included. */
  readonly rules: readonly RuleCard[];
  /** Everyone else, clockwise from the holder. Their jokers are still jokers. */
  readonly opponents: readonly Holding[];
  /** What one of the holder's rules scores. Its custom parts are left out, so that no two can call each other. */
  builtInPoints(rule: RuleId): number;
}

/** A pure function that returns a rule's points, as an integer of at most a billion either way. */
export type CustomScore = (context: ScoreContext) => number;

/** Two pure functions. Both see a copy of the table as it is once the used rule has been discarded. */
export interface CustomAbility {
  /** The values that `seat` may choose from, at most 10,000. With none, the ability cannot be used. */
  choices(table: Table, seat: Seat, rule: RuleId): readonly Json[];
  /** What one of those values does, as at most 1,000 effects. They may name only cards and rules that are face up. */
  effects(table: Table, seat: Seat, value: Json, rule: RuleId): readonly Effect[];
}

/** The functions that a deck's custom rules name. */
export interface Custom {
  /** By the `name` of a custom score. */
  readonly scores?: Readonly<Record<string, CustomScore>> | undefined;
  /** By the `name` of a custom ability. */
  readonly abilities?: Readonly<Record<string, CustomAbility>> | undefined;
}

export function missingScores(rule: RuleCard, custom: Custom, path: string): Issue[] {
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

export function missingAbility(rule: RuleCard, custom: Custom, path: string): Issue[] {
  if (rule.ability?.kind !== 'custom') return [];
  const ability = named(custom?.abilities, rule.ability.name);
  if (typeof ability?.choices === 'function' && typeof ability.effects === 'function') return [];
  return [noFunction(`${path}.ability.name`, rule, 'ability', rule.ability.name)];
}

const MAX_CUSTOM_POINTS = 1_000_000_000;

export function customPoints(custom: Custom, name: string, context: ScoreContext): number {
  return blameDeck(context.rule.id, `scores.${name}`, () => {
    const points = named(custom.scores, name)?.(context);
    if (isInteger(points) && Math.abs(points) <= MAX_CUSTOM_POINTS) return points;
    throw new Error(`it returned ${quote(points)}, not an integer within ±${MAX_CUSTOM_POINTS}`);
  });
}
