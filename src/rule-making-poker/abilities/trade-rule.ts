import { type Definition, FLAGS } from './definition.js';

/** Another rule of the user and a rule of an opponent change hands. */
export const tradeRule: Definition<'trade-rule'> = {
  keys: FLAGS,
  picks: ['ownRule', 'theirRule'],
  act(board, { ownRule, theirRule }) {
    board.moveRule(ownRule, board.holderOf(theirRule));
    board.moveRule(theirRule, board.user);
  },
};
