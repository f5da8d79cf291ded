import { refuseValue } from '../../core/errors.js';
import { isRecord, type Json } from '../../core/json.js';
import { actionFields, integerField } from '../../core/turns.js';
import { readBuiltInChoice } from '../abilities/built-in.js';
import { isKind } from '../abilities/kinds.js';
import { readCard, readRule } from '../model/read-parts.js';
import type { Action, Choice } from '../model/types.js';

function readChoice(choice: unknown): Choice {
  if (!isRecord(choice)) refuseValue('malformed-action', 'choice', 'Object', choice);
  const { kind, value } = choice;
  if (kind === 'custom') {
    if (value === undefined) refuseValue('malformed-action', 'choice.value', 'JSON', value);
    // The value is not walked here: it is legal only if it equals one on offer.
    return { kind, value: value as Json };
  }
  if (!isKind(kind)) refuseValue('malformed-action', 'choice.kind', 'Ability["kind"]', kind);
  return readBuiltInChoice(kind, choice);
}

/** A well-formed copy of an untrusted action, without its unknown keys. */
export function readAction(action: unknown): Action {
  const fields = actionFields(action);
  const { type } = fields;
  const player = integerField('player', fields.player);
  switch (type) {
    case 'take-card': {
      const card = readCard('card', fields.card);
      return {
        type,
        player,
        card,
        row: integerField('row', fields.row),
        col: integerField('col', fields.col),
      };
    }
    case 'take-rule':
      return { type, player, rule: readRule('rule', fields.rule) };
    case 'use-rule':
      return { type, player, rule: readRule('rule', fields.rule), choice: readChoice(fields.choice) };
    case 'give-rule':
      return { type, player, rule: readRule('rule', fields.rule), to: integerField('to', fields.to) };
    case 'pass':
      return { type, player };
    default:
      refuseValue(
        'malformed-action',
        'type',
        '"take-card" | "take-rule" | "use-rule" | "give-rule" | "pass"',
        type,
      );
  }
}
