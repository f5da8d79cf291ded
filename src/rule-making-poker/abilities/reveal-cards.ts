import { revealCountSchema } from '../model/schemas.js';
import { type Definition, FLAGS } from './definition.js';

/** More cards are turned up, and the user may then take any open card. */
export const revealCards: Definition<'reveal-cards'> = {
  keys: { count: revealCountSchema, ...FLAGS },
  picks: [],
  needs: 'cards',
  act: (board, _picked, { count }) => board.revealCards(count),
};
