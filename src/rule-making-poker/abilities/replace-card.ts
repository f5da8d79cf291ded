import { type Definition, FLAGS } from './definition.js';

/** A card of the user is discarded, and an open card takes its cell. */
export const replaceCard: Definition<'replace-card'> = {
  keys: FLAGS,
  picks: ['ownCard', 'openCard'],
  act(board, { ownCard, openCard }) {
    const place = board.placeOf(ownCard);
    board.moveCard(ownCard, 'discard');
    board.moveCard(openCard, place);
  },
};
