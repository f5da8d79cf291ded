import { type Definition, FLAGS } from './definition.js';

/** The game ends when this turn is complete, whatever the house rule `ending` says. */
export const endGame: Definition<'end-game'> = {
  keys: FLAGS,
  picks: [],
  act: (board) => board.endGame(),
};
