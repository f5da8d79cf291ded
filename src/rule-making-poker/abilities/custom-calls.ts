import * as v from 'valibot';
import { copyJson, isJson, type Json } from '../../core/json.js';
import { checkSize, exact, list, parse, type Schema } from '../../core/schema.js';
import type { Seat } from '../../core/types.js';
import { blameDeck, named } from '../model/deck-code.js';
import type { RuleId } from '../model/rule-card.js';
import type { RulesInPlay } from '../model/rules-in-play.js';
import { cardSchema, coordinateSchema, revealCountSchema, seatSchema } from '../model/schemas.js';
import { abilityTableOf } from '../model/table.js';
import type { Effect, State } from '../model/types.js';

/** One call of a custom ability's functions. */
export interface Call {
  readonly book: RulesInPlay;
  /** The state once the used rule has been discarded. */
  readonly state: State;
  readonly seat: Seat;
  readonly rule: RuleId;
  /** The name of the functions. */
  readonly name: string;
}

/** The most that a custom ability may offer. */
export const MAX_CUSTOM_CHOICES = 10_000;

const choicesSchema: Schema<Json[]> = list(v.custom<Json>(isJson, 'JSON'), 0, MAX_CUSTOM_CHOICES);

const pile = v.picklist(['open', 'discard']);
const effectsSchema: Schema<Effect[]> = list(
  v.variant('type', [
    exact({ type: v.literal('move-rule'), rule: v.string(), to: v.union([pile, seatSchema]) }),
    exact({
      type: v.literal('move-card'),
      card: cardSchema,
      to: v.union([pile, exact({ player: seatSchema, row: coordinateSchema, col: coordinateSchema })]),
    }),
    exact({ type: v.literal('draw-rule'), to: seatSchema }),
    exact({
      type: v.literal('reveal-cards'),
      count: revealCountSchema,
      thenPlace: v.optional(v.boolean()),
    }),
    exact({ type: v.literal('skip-turn'), seat: seatSchema }),
    exact({ type: v.literal('reverse') }),
    exact({ type: v.literal('end-game') }),
  ]),
  0,
  1000,
);

/** Asks a deck's own function for its choices, and gives each of them once, as JSON text. */
export function askForChoices({ book, state, seat, rule, name }: Call): Set<string> {
  return blameDeck(rule, `abilities.${name}.choices`, () => {
    const values = named(book.custom.abilities, name)?.choices(abilityTableOf(book, state), seat, rule);
    // A value lies three levels deeper in a record than in this list, and must fit there too.
    checkSize('invalid-deck', [[[values]]]);
    return new Set(parse('invalid-deck', choicesSchema, values).map((value) => JSON.stringify(value)));
  });
}

export function blameEffects<T>(rule: RuleId, name: string, run: () => T): T {
  return blameDeck(rule, `abilities.${name}.effects`, run);
}

/** Asks a deck's own function what a value does, which is given as JSON text.  */
export function askForEffects({ book, state, seat, rule, name }: Call, text: string): Effect[] {
  return blameEffects(rule, name, () => {
    const effects = named(book.custom.abilities, name)?.effects(
      abilityTableOf(book, state),
      seat,
      JSON.parse(text),
      rule,
    );
    return copyJson(parse('invalid-deck', effectsSchema, effects));
  });
}
