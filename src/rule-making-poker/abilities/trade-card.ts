import { type Definition, FLAGS } from './definition.js';
import { exchangeCards } from './swap-cards.js';

/** A card of the user and a card of an opponent change places. Ruling: `protects` guards rules, and not cards. */
export const tradeCard: Definition<'trade-card'> = {
  keys: FLAGS,
  picks: ['ownCard', 'theirCard'],
  act: (board, { ownCard, theirCard }) => exchangeCards(board, ownCard, theirCard),
};
