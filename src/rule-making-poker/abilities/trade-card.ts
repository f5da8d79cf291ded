import { type Definition, FLAGS } from './definition.js';

/** A card of the user and a card of an opponent change places. Ruling: `protects` guards rules, and not cards. */
export const tradeCard: Definition<'trade-card'> = {
  keys: FLAGS,
  picks: ['ownCard', 'theirCard'],
  act(board, { ownCard, theirCard }) {
    const ownPlace = board.placeOf(ownCard);
    board.moveCard(ownCard, board.placeOf(theirCard));
    board.moveCard(theirCard, ownPlace);
  },
};
