import { type Definition, FLAGS } from './definition.js';

/** An opponent loses the next turn that comes to them in order. One who is already skipped may be chosen again. */
export const skipTurn: Definition<'skip-turn'> = {
  keys: FLAGS,
  picks: ['seat'],
  act: (board, { seat }) => board.skipTurn(seat),
};
