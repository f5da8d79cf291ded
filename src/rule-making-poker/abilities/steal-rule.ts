import { type Definition, FLAGS } from './definition.js';

/** The user gets a rule of an opponent. */
export const stealRule: Definition<'steal-rule'> = {
  keys: FLAGS,
  picks: ['theirRule'],
  act: (board, { theirRule }) => board.moveRule(theirRule, board.user),
};
