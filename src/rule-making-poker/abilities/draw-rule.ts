import { type Definition, FLAGS } from './definition.js';

/** The user gets the top rule of the deck. */
export const drawRule: Definition<'draw-rule'> = {
  keys: FLAGS,
  picks: [],
  needs: 'rules',
  act: (board) => board.drawRule(),
};
