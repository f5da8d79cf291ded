import { type Definition, FLAGS } from './definition.js';

/** Two cards of the user change cells. */
export const swapCards: Definition<'swap-cards'> = {
  keys: FLAGS,
  picks: ['ownCard', 'otherCard'],
  act(board, { ownCard, otherCard }) {
    const ownPlace = board.placeOf(ownCard);
    board.moveCard(ownCard, board.placeOf(otherCard));
    board.moveCard(otherCard, ownPlace);
  },
};
