import { type Definition, FLAGS } from './definition.js';

/** A card of the user moves next to another of their cards. The field must stay legal. */
export const moveCard: Definition<'move-card'> = {
  keys: FLAGS,
  picks: ['ownCard', 'cell'],
  act: (board, { ownCard, cell }) => board.moveCard(ownCard, cell),
};
