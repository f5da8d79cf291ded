/** Every kind of ability. A kind of `Ability` that is not listed here does not compile. */
import { hasKey } from '../../core/json.js';
import { custom } from './custom.js';
import type { Definition, Kind } from './definition.js';
import { discardRule } from './discard-rule.js';
import { drawRule } from './draw-rule.js';
import { endGame } from './end-game.js';
import { moveCard } from './move-card.js';
import { replaceCard } from './replace-card.js';
import { revealCards } from './reveal-cards.js';
import { seizeTurn } from './seize-turn.js';
import { skipTurn } from './skip-turn.js';
import { stealRule } from './steal-rule.js';
import { swapCards } from './swap-cards.js';
import { tradeRule } from './trade-rule.js';

export const ABILITIES: { readonly [K in Kind]: Definition<K> } = {
  'seize-turn': seizeTurn,
  'draw-rule': drawRule,
  'steal-rule': stealRule,
  'trade-rule': tradeRule,
  'discard-rule': discardRule,
  'move-card': moveCard,
  'swap-cards': swapCards,
  'replace-card': replaceCard,
  'reveal-cards': revealCards,
  'skip-turn': skipTurn,
  'end-game': endGame,
  custom,
};

export function isKind(value: unknown): value is Kind {
  return typeof value === 'string' && hasKey(ABILITIES, value);
}

export function definitionOf<K extends Kind>(kind: K): Definition<K> {
  return ABILITIES[kind];
}
