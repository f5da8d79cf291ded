/** Every built-in ability. A kind of `Ability` that is not listed here does not compile. */
import { hasKey } from '../../core/json.js';
import type { RuleCard } from '../model/rule-card.js';
import type { AnyDefinition, Definition, Kind } from './definition.js';
import { discardRule } from './discard-rule.js';
import { drawRule } from './draw-rule.js';
import { endGame } from './end-game.js';
import { moveCard } from './move-card.js';
import { replaceCard } from './replace-card.js';
import { revealCards } from './reveal-cards.js';
import { reverse } from './reverse.js';
import { seizeTurn } from './seize-turn.js';
import { skipTurn } from './skip-turn.js';
import { stealRule } from './steal-rule.js';
import { swapCards } from './swap-cards.js';
import { takeDiscard } from './take-discard.js';
import { tradeCard } from './trade-card.js';
import { tradeRule } from './trade-rule.js';

export const ABILITIES: { readonly [K in Kind]: Definition<K> } = {
  'seize-turn': seizeTurn,
  'draw-rule': drawRule,
  'steal-rule': stealRule,
  'trade-rule': tradeRule,
  'discard-rule': discardRule,
  'take-discard': takeDiscard,
  'move-card': moveCard,
  'swap-cards': swapCards,
  'replace-card': replaceCard,
  'trade-card': tradeCard,
  'reveal-cards': revealCards,
  'skip-turn': skipTurn,
  reverse: reverse,
  'end-game': endGame,
};

export function isKind(value: unknown): value is Kind {
  return typeof value === 'string' && hasKey(ABILITIES, value);
}

export function definitionOf(kind: Kind): AnyDefinition {
  return ABILITIES[kind];
}

/** Whether `take-discard` must leave a rule where it is. */
export function staysDiscarded({ ability }: RuleCard): boolean {
  return (
    ability !== undefined && ability.kind !== 'custom' && definitionOf(ability.kind).staysDiscarded === true
  );
}
