import * as v from 'valibot';
import { dataFault, quote, refuse, refuseData, refuseValue } from '../../core/errors.js';
import { copyJson, deepFreeze } from '../../core/json.js';
import { addTo, firstRepeat } from '../../core/lists.js';
import { exact, list, parse, type Schema } from '../../core/schema.js';
import type { Seat } from '../../core/types.js';
import { copyCustom, missingScores } from '../deck/custom.js';
import { MAX_RULES, MAX_VALUES, ruleSchema } from '../deck/schema.js';
import { type Card, isCard, isJoker } from '../model/cards.js';
import type { Custom } from '../model/custom.js';
import { CELLS, checkLayout, isCell } from '../model/field/placement.js';
import { objectSchema } from '../model/object-schema.js';
import type { Holding, PlayerResult } from '../model/results.js';
import type { RuleCard, RuleId } from '../model/rule-card.js';
import { cardSchema, coordinateSchema, MAX_PLAYERS } from '../model/schemas.js';
import type { ScoredPlacement } from '../scoring/grid.js';
import { type ScoredTable, seatHoldings } from '../scoring/score.js';

const placementSchema: Schema<ScoredPlacement> = objectSchema<ScoredPlacement>({
  card: cardSchema,
  row: coordinateSchema,
  col: coordinateSchema,
  joker: v.optional(v.boolean()),
});

const tableSchema: Schema<Holding[]> = list(
  exact({ field: list(placementSchema, 0, CELLS), rules: list(ruleSchema, 0, MAX_RULES) }),
  0,
  MAX_PLAYERS,
);

function checkField(path: string, field: readonly ScoredPlacement[]): void {
  checkLayout('invalid-argument', path, field);
  // A joker that has been given a face may copy a card of the field.
  const repeat = firstRepeat(
    field.map(({ card, joker }) => (joker === true && !isJoker(card) ? `joker as ${card}` : card)),
  );
  if (repeat >= 0) {
    refuseData('invalid-argument', `${path}[${repeat}]`, 'duplicate', `${field[repeat].card} is there twice`);
  }
}

/** A table has one pack. A joker that has been given a face may copy any card. */
function checkOnePack(fields: readonly (readonly ScoredPlacement[])[], pathOf: (seat: Seat) => string): void {
  const holders = new Map<Card, Seat>();
  fields.forEach((field, seat) => {
    field.forEach(({ card, joker }, index) => {
      if (joker === true && !isJoker(card)) return;
      if (holders.has(card)) {
        const message = `${card} also lies in the field of seat ${holders.get(card)}`;
        refuseData('invalid-argument', `${pathOf(seat)}[${index}]`, 'duplicate', message);
      }
      holders.set(card, seat);
    });
  });
}

/** An id names one card of the deck, or as many as its `copies`. */
export function checkOneDeck(
  hands: readonly (readonly Pick<RuleCard, 'id' | 'copies'>[])[],
  pathOf: (seat: Seat) => string,
): void {
  const holders = new Map<RuleId, Seat[]>();
  hands.forEach((rules, seat) => {
    rules.forEach(({ id, copies = 1 }, index) => {
      const earlier = holders.get(id) ?? [];
      if (earlier.length >= copies) {
        const message = `seat ${earlier[0]} holds the rule ${quote(id)} already: each copy needs an id of its own`;
        refuseData('invalid-argument', `${pathOf(seat)}[${index}]`, 'duplicate', message);
      }
      addTo(holders, id, seat);
    });
  });
}

function isPlacement(value: unknown): boolean {
  return isCell(value) && isCard(value.card);
}

/** Checks what a game is asked to score. Bots do that in their inner loop, where a schema would double their time. */
export function checkTable<T extends ScoredTable>(table: T): T {
  if (!Array.isArray(table?.fields) || !Array.isArray(table.rules)) {
    refuseValue('invalid-argument', '', '{ fields, rules }', table);
  }
  for (const [seat, field] of table.fields.entries()) {
    if (!Array.isArray(field) || field.length > MAX_VALUES || !Array.from(field).every(isPlacement))
      refuseValue('invalid-argument', `fields[${seat}]`, 'Placement[]', field);
    const rules = table.rules[seat];
    if (
      !Array.isArray(rules) ||
      rules.length > MAX_VALUES ||
      !Array.from(rules).every((id) => typeof id === 'string')
    ) {
      refuseValue('invalid-argument', `rules[${seat}]`, 'RuleId[]', rules);
    }
    checkField(`fields[${seat}]`, field);
  }
  checkOnePack(table.fields, (seat) => `fields[${seat}]`);
  checkOneDeck(
    table.fields.map((_, seat) => table.rules[seat].map((id) => ({ id }))),
    (seat) => `rules[${seat}]`,
  );
  return table;
}

/** The schema copies all of a rule but its `meta`, and the caller's own must not be frozen. */
function withOwnMeta(rule: RuleCard): RuleCard {
  return rule.meta === undefined ? rule : { ...rule, meta: copyJson(rule.meta) };
}

/** Checks a table that a caller typed in, with the functions that its rules name, and returns a copy. */
export function readHoldings(players: readonly Holding[], custom: Custom): readonly Holding[] {
  const holdings = parse('invalid-argument', tableSchema, players, MAX_VALUES);
  holdings.forEach(({ field, rules }, seat) => {
    checkField(`[${seat}].field`, field);
    const missing = rules.flatMap((rule, index) => missingScores(rule, custom, `[${seat}].rules[${index}]`));
    if (missing.length > 0) refuse(dataFault('invalid-deck', missing));
  });
  checkOnePack(
    holdings.map(({ field }) => field),
    (seat) => `[${seat}].field`,
  );
  if (custom?.scores === undefined) return holdings;
  // Custom functions get to see the rules, and must not change them.
  return deepFreeze(holdings.map(({ field, rules }) => ({ field, rules: rules.map(withOwnMeta) })));
}

/**
 * Scores each player's rules against their field, exactly: with the best disjoint groups and the best faces for
 * the jokers. It needs no game, so it can score a real table, or any part of a field. Throws `invalid-argument` for a
 * field that is larger than 4×4, a card that is on the table twice, or a malformed rule. A custom score may pass on the
 * field that it was given: its jokers then keep their faces.
 *
 * @example
 * ```ts
 * import { parseField, type RuleCard, scoreTable } from 'tablerules/rule-making-poker';
 *
 * const pair: RuleCard = { id: 'pair', score: { kind: 'groups', size: 2, pattern: 'same-rank', points: 2 } };
 * const [result] = scoreTable([{ field: parseField('9c RJ 4s 4d'), rules: [pair] }]);
 * console.log(result.total, result.rules[0].groups); // 4 [['9c', 'red-joker'], ['4s', '4d']]
 * ```
 */
export function scoreTable(players: readonly Holding[], custom: Custom = {}): PlayerResult[] {
  const functions = copyCustom(custom);
  const { scorer, seats } = seatHoldings(readHoldings(players, functions), functions);
  return seats.map((_, seat) => scorer.explain(seats, seat));
}
