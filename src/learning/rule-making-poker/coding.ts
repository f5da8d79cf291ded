import type { Frame } from '../../rule-making-poker/model/field/placement.js';
import type { Deck } from '../../rule-making-poker/model/rule-card.js';
import type { Types } from '../../rule-making-poker/model/types.js';
import type { Coding } from '../types.js';
import { numbersFor } from './numbers.js';
import { pokerObservations } from './observations.js';
import { pokerTokens } from './tokens.js';

/** What a deck cannot bring about takes no room, so that a new ability changes nothing for the decks without it. */
export function pokerCoding(deck: Deck, frame: Frame, players: number): Coding<Types> {
  const abilities = new Set(deck.rules.map((rule) => rule.ability?.kind));
  const numbers = numbersFor(deck, frame);
  return {
    ...pokerObservations(numbers, players, abilities.has('reverse') || abilities.has('custom')),
    ...pokerTokens(numbers, players, abilities.has('custom')),
  };
}
