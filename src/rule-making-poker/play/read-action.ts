import { refuseValue } from '../../core/errors.js';
import { isRecord, type Json } from '../../core/json.js';
import { actionFields, integerField } from '../../core/turns.js';
import { CARD_NOTATION, type Card, isCard } from '../cards.js';
import type { RuleId } from '../deck/types.js';
import { MAX_ID_LENGTH } from '../schemas.js';
import type { Action, Choice } from '../types.js';

function cardField(path: string, value: unknown): Card {
  return isCard(value) ? value : refuseValue('malformed-action', path, CARD_NOTATION, value);
}

function ruleField(path: string, value: unknown): RuleId {
  if (typeof value === 'string' && value.length <= MAX_ID_LENGTH) return value;
  refuseValue('malformed-action', path, `string (<=${MAX_ID_LENGTH})`, value);
}

function readChoice(choice: unknown): Choice {
  if (!isRecord(choice)) refuseValue('malformed-action', 'choice', 'Object', choice);
  const card = (key: string): Card => cardField(`choice.${key}`, choice[key]);
  const rule = (key: string): RuleId => ruleField(`choice.${key}`, choice[key]);
  const integer = (key: string): number => integerField(`choice.${key}`, choice[key]);
  const { kind, value } = choice;
  switch (kind) {
    case 'seize-turn':
    case 'draw-rule':
    case 'reveal-cards':
      return { kind };
    case 'steal-rule':
      return { kind, theirRule: rule('theirRule') };
    case 'trade-rule':
      return { kind, ownRule: rule('ownRule'), theirRule: rule('theirRule') };
    case 'discard-rule':
      return { kind, ownRule: rule('ownRule') };
    case 'move-card':
      return { kind, ownCard: card('ownCard'), row: integer('row'), col: integer('col') };
    case 'swap-cards':
      return { kind, ownCard: card('ownCard'), otherCard: card('otherCard') };
    case 'replace-card':
      return { kind, ownCard: card('ownCard'), openCard: card('openCard') };
    case 'custom':
      // The value is not walked here: it is legal only if it equals one on offer.
      return value === undefined
        ? refuseValue('malformed-action', 'choice.value', 'JSON', value)
        : { kind, value: value as Json };
    default:
      refuseValue('malformed-action', 'choice.kind', 'Ability["kind"]', kind);
  }
}

/** A well-formed copy of an untrusted action, without its unknown keys. */
export function readAction(action: unknown): Action {
  const fields = actionFields(action);
  const { type } = fields;
  const player = integerField('player', fields.player);
  switch (type) {
    case 'take-card': {
      const card = cardField('card', fields.card);
      return {
        type,
        player,
        card,
        row: integerField('row', fields.row),
        col: integerField('col', fields.col),
      };
    }
    case 'take-rule':
      return { type, player, rule: ruleField('rule', fields.rule) };
    case 'use-rule':
      return { type, player, rule: ruleField('rule', fields.rule), choice: readChoice(fields.choice) };
    case 'give-rule':
      return { type, player, rule: ruleField('rule', fields.rule), to: integerField('to', fields.to) };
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
