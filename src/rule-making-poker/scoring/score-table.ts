import * as v from 'valibot';
import { dataFault, refuse, refuseData } from '../../core/errors.js';
import { deepFreeze } from '../../core/json.js';
import { firstRepeat } from '../../core/lists.js';
import { list, parse, type Schema } from '../../core/schema.js';
import { type Custom, missingScores } from '../custom.js';
import { MAX_RULES, ruleSchema } from '../deck/schema.js';
import { checkLayout } from '../field.js';
import { fieldSchema, MAX_PLAYERS } from '../schemas.js';
import { scoreHoldings } from './score.js';
import type { Holding, PlayerResult } from './types.js';

const tableSchema: Schema<unknown> = list(
  v.object({ field: fieldSchema, rules: list(ruleSchema, 0, MAX_RULES) }),
  0,
  MAX_PLAYERS,
);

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
    checkLayout('invalid-argument', `[${seat}].field`, field);
    const repeat = firstRepeat(field.map(({ card }) => card));
    if (repeat >= 0) {
      refuseData(
        'invalid-argument',
        `[${seat}].field[${repeat}]`,
        'duplicate',
        `${field[repeat].card} is there twice`,
      );
    }
    const missing = rules.flatMap((rule, index) => missingScores(rule, custom, `[${seat}].rules[${index}]`));
    if (missing.length > 0) refuse(dataFault('invalid-deck', missing));
  });
  return scoreHoldings(holdings, custom);
}
