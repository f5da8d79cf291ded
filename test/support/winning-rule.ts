import { scoreTable } from '../../src/rule-making-poker/index.js';

/** Whether a `winsWhen` of a seat is above 0 when it is scored in place of its rule's `score`. */
export function meetsRule(deck, { fields, rules }, seat) {
  const cardOf = (id) => deck.rules.find((rule) => rule.id === id);
  return rules[seat].map(cardOf).some(({ id, winsWhen, giveAway }, index) => {
    if (!winsWhen) return false;
    const table = fields.map((field, holder) => ({ field, rules: rules[holder].map(cardOf) }));
    table[seat].rules[index] = { id, score: winsWhen, giveAway };
    return scoreTable(table)[seat].rules[index].points > 0;
  });
}
