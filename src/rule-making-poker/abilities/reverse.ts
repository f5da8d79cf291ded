import { type Definition, FLAGS } from './definition.js';

/** The order of play turns round when this round ends. Two in one round cancel. */
export const reverse: Definition<'reverse'> = {
  keys: FLAGS,
  picks: [],
  act: (board) => board.reverse(),
};
