import type { Action, RuleMakingPoker, Types } from '../../rule-making-poker/internal.js';
import type { Coding } from '../types.js';
import { numbersFor } from './numbers.js';
import { pokerObservations } from './observations.js';
import { pokerTokens } from './tokens.js';

/** What a deck cannot bring about takes no room, so that a new ability changes nothing for the decks without it. */
export function pokerCoding(game: RuleMakingPoker, players: number): Coding<Types, Action> {
  const abilities = new Set(game.deck.rules.map((rule) => rule.ability?.kind));
  const numbers = numbersFor(game.deck, game.houseRules.frame);
  const { tokenCount, spell } = pokerTokens(numbers, players, abilities.has('custom'));
  return {
    ...pokerObservations(numbers, players, abilities.has('reverse') || abilities.has('custom')),
    tokenCount,
    spell,
    moves: { list: game.legalActions, spell, play: game.reduce, actionOf: (action) => action },
  };
}
