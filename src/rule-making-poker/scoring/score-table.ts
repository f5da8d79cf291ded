import * as v from 'valibot';
import { dataFault, refuse, refuseData, refuseValue } from '../../core/errors.js';
import { deepFreeze } from '../../core/json.js';
import { firstRepeat } from '../../core/lists.js';
import { list, parse, type Schema } from '../../core/schema.js';
import { isCard } from '../cards.js';
import { type Custom, missingScores } from '../custom/functions.js';
import { MAX_RULES, ruleSchema } from '../deck/schema.js';
import { checkLayout, isCell, type Placement } from '../field/placement.js';
import { fieldSchema, MAX_PLAYERS } from '../schemas.js';
import type { Table } from '../types.js';
import { scoreHoldings } from './score.js';
import type { Holding, PlayerResult } from './types.js';

const tableSchema: Schema<unknown> = list(
  v.object({ field: fieldSchema, rules: list(ruleSchema, 0, MAX_RULES) }),
  0,
  MAX_PLAYERS,
);

function checkField(path: string, field: readonly Placement[]): void {
  checkLayout('invalid-argument', path, field);
  const repeat = firstRepeat(field.map(({ card }) => card));
  if (repeat >= 0)
    refuseData('invalid-argument', `${path}[${repeat}]`, 'duplicate', `${field[repeat].card} is there twice`);
}

function isPlacement(value: unknown): boolean {
  return isCell(value) && isCard(value.card);
}

/** Checks what a game is asked to score. Bots do that in their inner loop, where a schema would double their time. */
export function checkTable<T extends Pick<Table, 'fields' | 'rules'>>(table: T): T {
  if (!Array.isArray(table?.fields) || !Array.isArray(table.rules)) {
    refuseValue('invalid-argument', '', '{ fields, rules }', table);
  }
  for (const [seat, field] of table.fields.entries()) {
    if (!Array.isArray(field) || !field.every(isPlacement))
      refuseValue('invalid-argument', `fields[${seat}]`, 'Placement[]', field);
    if (!Array.isArray(table.rules[seat]))
      refuseValue('invalid-argument', `rules[${seat}]`, 'RuleId[]', table.rules[seat]);
    checkField(`fields[${seat}]`, field);
  }
  return table;
}

/**
 * Scores each player's rules against their field, exactly: with the best disjoint groups and the best faces for
 * the jokers. It needs no game, so it can score a real table. Throws `invalid-argument` for a field that is larger
 * than 4×4 or holds a card twice, or for a malformed rule.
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
  const holdings = deepFreeze(parse('invalid-argument', tableSchema, players, 200_000) as readonly Holding[]);
  holdings.forEach(({ field, rules }, seat) => {
    checkField(`[${seat}].field`, field);
    const missing = rules.flatMap((rule, index) => missingScores(rule, custom, `[${seat}].rules[${index}]`));
    if (missing.length > 0) refuse(dataFault('invalid-deck', missing));
  });
  return scoreHoldings(holdings, custom);
}
