/** Readers of the cards and rules that an untrusted action names. */
import { refuseValue } from '../../core/errors.js';
import { CARD_NOTATION, type Card, isCard } from './cards.js';
import type { RuleId } from './rule-card.js';
import { MAX_ID_LENGTH } from './schemas.js';

export function readCard(path: string, value: unknown): Card {
  return isCard(value) ? value : refuseValue('malformed-action', path, CARD_NOTATION, value);
}

export function readRule(path: string, value: unknown): RuleId {
  if (typeof value === 'string' && value.length <= MAX_ID_LENGTH) return value;
  refuseValue('malformed-action', path, `string (<=${MAX_ID_LENGTH})`, value);
}
