import * as v from 'valibot';
import { copyJson, isRecord, type Json } from '../../core/json.js';
import { checkSize, exact, integer, list, parse, type Schema } from '../../core/schema.js';
import type { Seat } from '../../types/game.js';
import type { RuleId } from '../deck/types.js';
import type { Rulebook } from '../rulebook.js';
import { cardSchema, coordinateSchema, MAX_PLAYERS, revealCountSchema } from '../schemas.js';
import { tableOf } from '../table.js';
import type { Effect, State } from '../types.js';
import { blameDeck, named } from './boundary.js';

/** One call of a custom ability's functions. */
export interface Call {
  readonly book: Rulebook;
  /** The state once the used rule has been discarded. */
  readonly state: State;
  readonly seat: Seat;
  readonly rule: RuleId;
  /** The name of the functions. */
  readonly name: string;
}

function isJson(value: unknown): value is Json {
  if (Array.isArray(value)) return Array.from(value).every(isJson);
  if (isRecord(value))
    return Object.prototype.toString.call(value) === '[object Object]' && Object.values(value).every(isJson);
  return value === null || typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);
}

const choicesSchema: Schema<Json[]> = list(v.custom<Json>(isJson, 'JSON'), 0, 10_000);

const seat = integer(0, MAX_PLAYERS - 1);
const pile = v.picklist(['open', 'discard']);
const effectsSchema: Schema<Effect[]> = list(
  v.variant('type', [
    exact({ type: v.literal('move-rule'), rule: v.string(), to: v.union([pile, seat]) }),
    exact({
      type: v.literal('move-card'),
      card: cardSchema,
      to: v.union([pile, exact({ player: seat, row: coordinateSchema, col: coordinateSchema })]),
    }),
    exact({ type: v.literal('draw-rule'), to: seat }),
    exact({
      type: v.literal('reveal-cards'),
      count: revealCountSchema,
      thenPlace: v.optional(v.boolean()),
    }),
  ]),
  0,
  1000,
);

/** Asks a deck's own function for its choices. */
export function customChoices({ book, state, seat, rule, name }: Call): Json[] {
  return blameDeck(rule, `abilities.${name}.choices`, () => {
    const values = named(book.custom.abilities, name)?.choices(tableOf(state), seat, rule);
    // A value lies three levels deeper in a record than in this list, and must fit there too.
    checkSize('invalid-deck', [[[values]]]);
    const distinct = new Set(
      parse('invalid-deck', choicesSchema, values).map((value) => JSON.stringify(value)),
    );
    return [...distinct].map((value): Json => JSON.parse(value));
  });
}

export function blameEffects<T>(rule: RuleId, name: string, run: () => T): T {
  return blameDeck(rule, `abilities.${name}.effects`, run);
}

export function customEffects({ book, state, seat, rule, name }: Call, value: Json): Effect[] {
  return blameEffects(rule, name, () => {
    const effects = named(book.custom.abilities, name)?.effects(tableOf(state), seat, copyJson(value), rule);
    return copyJson(parse('invalid-deck', effectsSchema, effects));
  });
}
