import { type Board, type Definition, FLAGS } from './definition.js';

/** Each card goes to the place of the other. */
export function exchangeCards<Rule, Card, Place>(
  board: Board<Rule, Card, Place>,
  first: Card,
  second: Card,
): void {
  const firstPlace = board.placeOf(first);
  board.moveCard(first, board.placeOf(second));
  board.moveCard(second, firstPlace);
}

/** Two cards of the user change cells. */
export const swapCards: Definition<'swap-cards'> = {
  keys: FLAGS,
  picks: ['ownCard', 'otherCard'],
  act: (board, { ownCard, otherCard }) => exchangeCards(board, ownCard, otherCard),
};
